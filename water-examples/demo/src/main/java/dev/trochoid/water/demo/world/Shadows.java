package dev.trochoid.water.demo.world;

/** The part of a world in which the sun casts shadows: a sphere about a point at sea level, in metres. */
public record Shadows(double x, double z, double radius) {}
