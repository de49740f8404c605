FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/riposte UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
WORKDIR /src
# Dependencies get a layer of their own, so that a change of code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --extra postgres --no-install-project
COPY README.md LICENSE ./
COPY bot bot
COPY rules rules
COPY migrations migrations
RUN uv sync --frozen --no-dev --extra postgres --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home riposte && install -d -o riposte /data
COPY --from=build /opt/riposte /opt/riposte
ENV PATH=/opt/riposte/bin:$PATH DATABASE_URL=sqlite:////data/riposte.db PYTHONUNBUFFERED=1
USER riposte
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=20s --start-period=2m CMD riposte health || exit 1
CMD ["riposte", "run"]
