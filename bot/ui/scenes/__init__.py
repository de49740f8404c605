"""The cards, panels and forms of scenes, where people write in turn and run adventures."""
