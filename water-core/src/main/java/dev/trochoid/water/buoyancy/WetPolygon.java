package dev.trochoid.water.buoyancy;

/** The part of one face that lies under the surface. This is the inner loop of all buoyancy, hence the plain numbers. */
final class WetPolygon {
    /** About the centre of mass. */
    final Moments area = new Moments();

    // The depths of the whole face's corners, now and one step before.
    double deepest;
    double shallowest;
    double deepestBefore;
    double shallowestBefore;

    private final Vec offset = new Vec();

    /** Returns whether any of the face is wet. */
    boolean cut(Face face, Vec centreOfMass, LocalWater water) {
        double middle = water.depth.at(offset.set(face.middle).sub(centreOfMass));
        double perU = water.depth.gradient.dot(face.alongU);
        double perV = water.depth.gradient.dot(face.alongV);
        deepest = middle + face.mostRise(perU, perV);
        shallowest = middle - face.mostRise(-perU, -perV);
        if (deepest <= 0) {
            return false;
        }
        double middleBefore = middle - water.sunk.at(offset);
        double perUBefore = perU - water.sunk.gradient.dot(face.alongU);
        double perVBefore = perV - water.sunk.gradient.dot(face.alongV);
        deepestBefore = middleBefore + face.mostRise(perUBefore, perVBefore);
        shallowestBefore = middleBefore - face.mostRise(-perUBefore, -perVBefore);
        if (shallowest > 0) {
            area.setMoved(face.area, offset);
        } else {
            integrate(face, middle, perU, perV, offset, area);
        }
        return area.size > 0;
    }

    /**
     * The moments of the part where a depth is positive, for a face whose middle lies at an offset. Each wet edge makes
     * a triangle with one point of the waterline, so the waterline itself adds nothing.
     */
    static void integrate(Face face, double middle, double perU, double perV, Vec offset, Moments dest) {
        double squaredSlope = perU * perU + perV * perV;
        double toWaterline = squaredSlope > 0 ? -middle / squaredSlope : 0;
        double apexU = toWaterline * perU;
        double apexV = toWaterline * perV;
        double[] corners = face.corners;
        double size = 0;
        double u = 0;
        double v = 0;
        double uu = 0;
        double uv = 0;
        double vv = 0;
        for (int i = 0, last = corners.length - 2; i < corners.length; last = i, i += 2) {
            double fromDepth = middle + perU * corners[last] + perV * corners[last + 1];
            double toDepth = middle + perU * corners[i] + perV * corners[i + 1];
            if (fromDepth <= 0 && toDepth <= 0) {
                continue;
            }
            double fromU = corners[last] - apexU;
            double fromV = corners[last + 1] - apexV;
            double toU = corners[i] - apexU;
            double toV = corners[i + 1] - apexV;
            if (fromDepth < 0) {
                double share = fromDepth / (fromDepth - toDepth);
                fromU += share * (toU - fromU);
                fromV += share * (toV - fromV);
            } else if (toDepth < 0) {
                double share = toDepth / (toDepth - fromDepth);
                toU += share * (fromU - toU);
                toV += share * (fromV - toV);
            }
            double twice = fromU * toV - fromV * toU;
            double sumU = fromU + toU;
            double sumV = fromV + toV;
            size += twice;
            u += twice * sumU;
            v += twice * sumV;
            uu += twice * (sumU * sumU - fromU * toU);
            uv += twice * (sumU * sumV + fromU * fromV + toU * toV);
            vv += twice * (sumV * sumV - fromV * toV);
        }
        Vec a = face.alongU;
        Vec b = face.alongV;
        uu *= 1.0 / 12;
        uv *= 1.0 / 24;
        vv *= 1.0 / 12;
        dest.setFlat(0.5 * size, u * (1.0 / 6), v * (1.0 / 6), uu, uv, vv, a, b);
        dest.setMoved(dest, offset.addScaled(apexU, a).addScaled(apexV, b));
    }
}
