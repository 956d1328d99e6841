"""Geometry, colours, shapes and text, and the canvas that scenes draw them on."""
