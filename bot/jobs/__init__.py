"""Background work: the scheduler of deadlines, autopilots' moves and portrait downloads."""
