package dev.trochoid.water.demo.draw;

/**
 * Text to write over the picture.
 *
 * @param x where it starts, from 0 at the left to 1 at the right
 * @param y its top, from 0 at the top of the picture to 1 at the bottom
 */
public record Label(String text, double x, double y) {}
