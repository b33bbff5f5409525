package dev.trochoid.water.buoyancy;

import java.util.List;

/** The volume of a shape, its centroid, and its second moments about that. */
record Solid(double volume, Vec centroid, Symmetric spread) {
    /** Sums the signed tetrahedra between each face and one corner. Inside out, the volume is negative. */
    static Solid ofFaces(List<Vec[]> faces) {
        Vec apex = faces.get(0)[0];
        Moments moments = new Moments();
        for (Vec[] face : faces) {
            Vec a = new Vec().set(face[0]).sub(apex);
            for (int i = 2; i < face.length; i++) {
                Vec b = new Vec().set(face[i - 1]).sub(apex);
                Vec c = new Vec().set(face[i]).sub(apex);
                Vec sum = new Vec().set(a).add(b).add(c);
                double volume = new Vec().setCross(b, c).dot(a) / 6;
                moments.size += volume;
                moments.first.addScaled(volume / 4, sum);
                for (Vec each : List.of(a, b, c, sum)) {
                    moments.second.addSquare(volume / 20, each);
                }
            }
        }
        return about(apex, moments);
    }

    static Solid ofBalls(List<Vec> centres, double radius) {
        Vec apex = centres.get(0);
        double each = 4 * Math.PI / 3 * radius * radius * radius;
        Moments moments = new Moments();
        for (Vec centre : centres) {
            moments.addPoint(each, new Vec().set(centre).sub(apex));
        }
        moments.second.addDiagonal(moments.size * radius * radius / 5);
        return about(apex, moments);
    }

    private static Solid about(Vec apex, Moments moments) {
        Vec offset = moments.first.scale(1 / moments.size);
        return new Solid(
                moments.size, new Vec().set(apex).add(offset), moments.second.addSquare(-moments.size, offset));
    }
}
