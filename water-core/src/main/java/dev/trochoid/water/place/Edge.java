package dev.trochoid.water.place;

import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** A piece of an outline: one side of a polygon, or a whole circle. */
sealed interface Edge {
    double minX();

    double maxX();

    double minZ();

    double maxZ();

    /** The least x and z, then the greatest, by their index. */
    default double bound(int index) {
        return index == 0 ? minX() : index == 1 ? minZ() : index == 2 ? maxX() : maxZ();
    }

    /** Whether a ray from the point along +X crosses it an odd number of times. {@code outline.glsl} has the twin. */
    boolean flips(double x, double z);

    double distance(double x, double z);

    /** A point where two edges cross or touch, or null. */
    static @Nullable Vector2d meeting(Edge first, Edge second) {
        if (first.maxX() < second.minX() || second.maxX() < first.minX()) {
            return null;
        }
        if (first instanceof Circle circle) {
            return circle.meeting(second);
        }
        return second instanceof Circle circle ? circle.meeting(first) : ((Side) first).meeting((Side) second);
    }

    private static double length(double x, double z) {
        return Math.sqrt(x * x + z * z);
    }

    /** From one corner to the next. */
    record Side(double fromX, double fromZ, double toX, double toZ) implements Edge {
        @Override
        public double minX() {
            return Math.min(fromX, toX);
        }

        @Override
        public double maxX() {
            return Math.max(fromX, toX);
        }

        @Override
        public double minZ() {
            return Math.min(fromZ, toZ);
        }

        @Override
        public double maxZ() {
            return Math.max(fromZ, toZ);
        }

        /** Works from the lower end, so that two waters which share a side agree on every point of it. */
        @Override
        public boolean flips(double x, double z) {
            if ((fromZ <= z) == (toZ <= z)) {
                return false;
            }
            return fromZ < toZ
                    ? (x - fromX) * (toZ - fromZ) < (z - fromZ) * (toX - fromX)
                    : (x - toX) * (fromZ - toZ) < (z - toZ) * (fromX - toX);
        }

        @Override
        public double distance(double x, double z) {
            double alongX = toX - fromX;
            double alongZ = toZ - fromZ;
            double share = ((x - fromX) * alongX + (z - fromZ) * alongZ) / (alongX * alongX + alongZ * alongZ);
            share = Math.max(0, Math.min(1, share));
            return length(x - fromX - share * alongX, z - fromZ - share * alongZ);
        }

        private double leftness(double x, double z) {
            return (toX - fromX) * (z - fromZ) - (toZ - fromZ) * (x - fromX);
        }

        private @Nullable Vector2d meeting(Side other) {
            double start = other.leftness(fromX, fromZ);
            double end = other.leftness(toX, toZ);
            if (maxZ() < other.minZ()
                    || other.maxZ() < minZ()
                    || start * end > 0
                    || leftness(other.fromX, other.fromZ) * leftness(other.toX, other.toZ) > 0) {
                return null;
            }
            double share = start == end ? 0.5 : start / (start - end);
            return new Vector2d(fromX + share * (toX - fromX), fromZ + share * (toZ - fromZ));
        }
    }

    /** About a centre. */
    record Circle(double x, double z, double radius) implements Edge {
        @Override
        public double minX() {
            return x - radius;
        }

        @Override
        public double maxX() {
            return x + radius;
        }

        @Override
        public double minZ() {
            return z - radius;
        }

        @Override
        public double maxZ() {
            return z + radius;
        }

        @Override
        public boolean flips(double atX, double atZ) {
            return (atX - x) * (atX - x) + (atZ - z) * (atZ - z) < radius * radius;
        }

        @Override
        public double distance(double atX, double atZ) {
            return Math.abs(length(atX - x, atZ - z) - radius);
        }

        /** The middle of the other edge stands for the place. */
        private @Nullable Vector2d meeting(Edge other) {
            double farthest = other instanceof Side side
                    ? Math.max(length(side.fromX - x, side.fromZ - z), length(side.toX - x, side.toZ - z))
                    : length(((Circle) other).x - x, ((Circle) other).z - z) + ((Circle) other).radius;
            return other.distance(x, z) <= radius && radius <= farthest
                    ? new Vector2d((other.minX() + other.maxX()) / 2, (other.minZ() + other.maxZ()) / 2)
                    : null;
        }
    }
}
