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
        double rise = face.mostRise(perU, perV);
        deepest = middle + rise;
        shallowest = middle - (face.rectangular ? rise : face.mostRise(-perU, -perV));
        if (deepest <= 0) {
            return false;
        }
        double middleBefore = middle - water.sunk.at(offset);
        double perUBefore = perU - water.sunk.gradient.dot(face.alongU);
        double perVBefore = perV - water.sunk.gradient.dot(face.alongV);
        rise = face.mostRise(perUBefore, perVBefore);
        deepestBefore = middleBefore + rise;
        shallowestBefore = middleBefore - (face.rectangular ? rise : face.mostRise(-perUBefore, -perVBefore));
        if (shallowest > 0) {
            area.setMoved(face.area, offset);
        } else if (face.rectangular) {
            integrateRectangle(face, middle, perU, perV);
        } else {
            integrate(face, middle, perU, perV, offset, area);
        }
        return area.size > 0;
    }

    /** As {@link #integrate}, in closed form: on the square from -1 to 1, mirrored so that it deepens along x and y. */
    private void integrateRectangle(Face face, double middle, double perU, double perV) {
        double halfU = Math.copySign(face.corners[0], perU);
        double halfV = Math.copySign(face.corners[1], perV);
        double perX = perU * halfU;
        double perY = perV * halfV;
        double size;
        double x;
        double y;
        double xx;
        double xy;
        double yy;
        if (Math.abs(middle) > Math.abs(perX - perY)) {
            // One corner is cut off, and is all that is wet or all that is dry. These are thirds of its legs.
            double third = (perX + perY - Math.abs(middle)) * (1.0 / 3);
            double legX = third / perX;
            double legY = third / perY;
            double corner = 4.5 * legX * legY;
            double signed = Math.copySign(corner, -middle);
            double whole = 2 + Math.copySign(2, middle);
            size = whole + signed;
            x = corner * (1 - legX);
            y = corner * (1 - legY);
            xx = whole * (1.0 / 3) + signed * (1 - legX * (2 - 1.5 * legX));
            xy = signed * (1 - legX - legY + 0.75 * legX * legY);
            yy = whole * (1.0 / 3) + signed * (1 - legY * (2 - 1.5 * legY));
        } else {
            // The waterline crosses two opposite sides: the steeper coordinate runs from `level` + `tilt` × the other
            // up to 1.
            boolean steeperX = perX > perY;
            double perDepth = -1 / (steeperX ? perX : perY);
            double level = middle * perDepth;
            double tilt = (steeperX ? perY : perX) * perDepth;
            double down = 1 - level * level - tilt * tilt * (1.0 / 3);
            double downSquared = 2.0 / 3 * (1 - level * (level * level + tilt * tilt));
            size = 2 * (1 - level);
            x = steeperX ? down : -2.0 / 3 * tilt;
            y = steeperX ? -2.0 / 3 * tilt : down;
            xx = steeperX ? downSquared : size * (1.0 / 3);
            xy = -2.0 / 3 * level * tilt;
            yy = steeperX ? size * (1.0 / 3) : downSquared;
        }
        double scale = Math.abs(halfU * halfV);
        double alongU = scale * halfU;
        double alongV = scale * halfV;
        area.setFlat(
                scale * size,
                alongU * x,
                alongV * y,
                alongU * halfU * xx,
                alongU * halfV * xy,
                alongV * halfV * yy,
                face.alongU,
                face.alongV);
        area.setMoved(area, offset);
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
