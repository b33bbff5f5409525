package dev.trochoid.water.gl.view;

import dev.trochoid.water.math.Check;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4d;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * What follows from a view's two matrices. <em>Relative</em> space has its origin at the camera, the world's axes (Y
 * up) and metres as its unit, whatever the host's own axes and units. <em>Depth</em> is metres along {@link
 * #forward()}. Returned vectors and matrices are live: they change with the view.
 */
public final class Camera {
    /** The number of side planes: left, right, bottom and top. */
    public static final int SIDES = 4;

    private final Vector3d origin = new Vector3d();
    private final Vector3d eye = new Vector3d();
    private final Matrix4f hostView = new Matrix4f();
    private final Matrix4f hostProjection = new Matrix4f();
    private final Matrix4d fromWindow = new Matrix4d();
    private final Matrix4d toClip = new Matrix4d();
    private final Matrix4d fromClip = new Matrix4d();
    private final Vector3f forward = new Vector3f(0, 0, -1);
    private final Matrix4f viewProjection = new Matrix4f();
    private final Matrix4f windowToRelative = new Matrix4f();
    private final Matrix4f rays = new Matrix4f();
    private final Vector4f[] sides = {new Vector4f(), new Vector4f(), new Vector4f(), new Vector4f()};

    private final Matrix4d matrix = new Matrix4d();
    private final Matrix4d other = new Matrix4d();
    private final Vector4d point = new Vector4d();

    private boolean placed;
    private boolean orthographic;
    private boolean projectionReversed;
    private DepthConvention convention = DepthConvention.AUTOMATIC;
    private int width = 1920;
    private int height = 1080;
    private boolean contextZeroToOne;
    private boolean upperLeft;
    private double rangeNear;
    private double rangeFar = 1;

    Camera() {
        // So that every getter is finite before the host's first matrices.
        set(hostView, hostProjection);
        placed = false;
    }

    void set(Matrix4fc view, Matrix4fc projection) {
        requireInvertible("viewMatrix", view);
        requireInvertible("projectionMatrix", projection);
        if (!hasConstantW(view)) {
            throw new IllegalArgumentException("viewMatrix has a perspective row but must be affine:"
                    + " pass the view first and the projection second, both column-major");
        }
        if (isTransposed(projection)) {
            throw new IllegalArgumentException(
                    "projectionMatrix has its 1 or -1 in the last column, but a perspective has"
                            + " it in the last row: transpose it, as matrices are column-major");
        }
        hostView.set(view);
        hostProjection.set(projection);
        orthographic = hasConstantW(projection);
        // A projection may hold a shift of its own, as for one eye of two: its centre is where x, y and w are 0.
        point.set(0, 0, 0, 1);
        if (!orthographic) {
            load(projection, matrix).invert().transform(point.set(0, 0, 1, 0));
            if (!(Math.abs(point.w) > 0)) {
                point.set(0, 0, 0, 1);
            }
        }
        double eyeX = point.x / point.w;
        double eyeY = point.y / point.w;
        double eyeZ = point.z / point.w;
        load(view, matrix).invert(other).transformProject(eye.set(eyeX, eyeY, eyeZ));
        matrix.setTranslation(eyeX * matrix.m33(), eyeY * matrix.m33(), eyeZ * matrix.m33());
        load(projection, toClip).mul(matrix);
        toClip.invert(fromClip);
        if (orthographic) {
            fromClip.transform(point.set(0, 0, 1, 0));
            projectionReversed = point.x * matrix.m02() + point.y * matrix.m12() + point.z * matrix.m22() > 0;
        } else {
            projectionReversed = toClip.m32() > 0;
        }
        placed = true;
        derive();
    }

    private void requireInvertible(String name, Matrix4fc given) {
        double determinant = load(given, matrix).determinant();
        if (!(Math.abs(determinant) > 0) || !Double.isFinite(determinant)) {
            throw Check.refusal(
                    "the determinant of " + name,
                    determinant,
                    "finite and not 0",
                    "look for a NaN, an aspect ratio of 0/0, a near plane at 0 or an up vector along the line of sight");
        }
        // Products of the matrices and their inverses must still fit a float.
        String cure = "keep the planes, the scale and the distance from the origin within 1e12 of a metre";
        Check.range("the largest entry of the matrix", largestEntry(matrix), 0, 1e15, cure);
        Check.range("the largest entry of its inverse", largestEntry(matrix.invert()), 0, 1e15, cure);
    }

    private static double largestEntry(Matrix4d m) {
        double largest = 0;
        for (int i = 0; i < 16; i++) {
            largest = Math.max(largest, Math.abs(m.get(i / 4, i % 4)));
        }
        return largest;
    }

    private static boolean isTransposed(Matrix4fc m) {
        return m.m33() == 0 && Math.abs(m.m32()) == 1 && Math.abs(Math.abs(m.m23()) - 1) > 0.01;
    }

    private static boolean hasConstantW(Matrix4fc m) {
        // Inverting a camera's transform in floats leaves dust in the last row.
        return Math.abs(m.m03()) + Math.abs(m.m13()) + Math.abs(m.m23()) <= 1e-6 * Math.abs(m.m33());
    }

    /** Copies without trusting the source's cached properties, which pick shortcuts that may not hold. */
    private static Matrix4d load(Matrix4fc from, Matrix4d dest) {
        return dest.set(from).assume(0);
    }

    void setOrigin(double x, double y, double z) {
        origin.set(x, y, z);
    }

    void setConvention(DepthConvention depthConvention) {
        convention = depthConvention;
        derive();
    }

    /** Gives the viewport's sides, 1 to 2²⁰ pixels; 1920 by 1080 at first. The renderer does this for each frame. */
    public Camera setViewport(int pixelsWide, int pixelsHigh) {
        Check.range("pixelsWide", pixelsWide, 1, 1 << 20, "skip the frame while the window is minimised");
        height = Check.range("pixelsHigh", pixelsHigh, 1, 1 << 20, "skip the frame while the window is minimised");
        width = pixelsWide;
        return this;
    }

    /**
     * Gives the context's {@code glClipControl} and {@code glDepthRange}, within ±10⁶; GL's defaults at first. The renderer does
     * this for each frame.
     */
    public Camera setWindowMapping(boolean zeroToOne, boolean upperLeftOrigin, double near, double far) {
        Check.range("near", near, -1e6, 1e6, "give the first value of glDepthRange");
        rangeFar = Check.range("far", far, -1e6, 1e6, "give the second value of glDepthRange");
        rangeNear = near;
        contextZeroToOne = zeroToOne;
        upperLeft = upperLeftOrigin;
        derive();
        return this;
    }

    private void derive() {
        viewProjection.set(toClip);
        if (orthographic) {
            double away = isReversed() ? -1 : 1;
            point.set(fromClip.m20() * away, fromClip.m21() * away, fromClip.m22() * away, 0);
        } else {
            point.set(toClip.m03(), toClip.m13(), toClip.m23(), 0);
        }
        point.normalize3();
        forward.set(point.x, point.y, point.z);
        for (int i = 0; i < SIDES; i++) {
            double sign = i % 2 == 0 ? 1 : -1;
            toClip.getRow(i / 2, point).mul(sign).add(toClip.m03(), toClip.m13(), toClip.m23(), toClip.m33());
            sides[i].set(point.normalize3());
        }
        deriveRays();

        double span = Math.abs(rangeFar - rangeNear) < 1e-12 ? 1 : rangeFar - rangeNear;
        double depthScale = (isZeroToOne() ? 1 : 2) / span;
        double flip = upperLeft ? -1 : 1;
        matrix.scaling(2, 2 * flip, depthScale)
                .setTranslation(-1, -flip, (isZeroToOne() ? 0 : -1) - rangeNear * depthScale);
        windowToRelative.set(fromClip.mul(matrix, fromWindow));
    }

    /** Solves for x, y and depth, leaving out the projection's own depth row: its planes then do not matter. */
    private void deriveRays() {
        matrix.set(toClip).m02(forward.x).m12(forward.y).m22(forward.z).m32(0);
        if (!orthographic) {
            matrix.scaleLocal(1 / wPerMetre(), 1 / wPerMetre(), 1).setRow(3, point.set(0, 0, 0, 1));
        }
        rays.set(matrix.assume(0).invert());
    }

    private double wPerMetre() {
        return Vector3d.length(toClip.m03(), toClip.m13(), toClip.m23());
    }

    Matrix4fc hostView() {
        return hostView;
    }

    Matrix4fc hostProjection() {
        return hostProjection;
    }

    /** The world position of the host's (0, 0, 0), in metres; see {@link WaterView#setOrigin}. */
    public Vector3dc origin() {
        return origin;
    }

    /** Metres from the origin. */
    Vector3dc eye() {
        return eye;
    }

    /** Throws {@link IllegalStateException} unless {@link WaterView#setCamera} has been called. */
    public void requirePlaced() {
        if (!placed) {
            throw new IllegalStateException("The view has no camera: call view.setCamera(view, projection) first");
        }
    }

    /** World x of the camera, in metres, with the view's origin added. */
    public double x() {
        return origin.x + eye.x;
    }

    /** World y of the camera, in metres. */
    public double y() {
        return origin.y + eye.y;
    }

    /** World z of the camera, in metres. */
    public double z() {
        return origin.z + eye.z;
    }

    /** The unit direction in which depth grows. */
    public Vector3fc forward() {
        return forward;
    }

    /** From relative space to the host's clip space. */
    public Matrix4fc viewProjection() {
        return viewProjection;
    }

    /** {@link #viewProjection()} in double precision. */
    public Matrix4dc preciseViewProjection() {
        return toClip;
    }

    /**
     * From (u, v, stored depth, 1) to a homogeneous relative position, where u and v run from 0 to 1 over the viewport
     * as {@code gl_FragCoord} does. Every depth convention is folded in. An infinite far plane gives w = 0.
     */
    public Matrix4fc windowToRelative() {
        return windowToRelative;
    }

    /** {@link #windowToRelative()} in double precision. */
    public Matrix4dc preciseWindowToRelative() {
        return fromWindow;
    }

    /**
     * An affine matrix from (device x, device y, 1, 1) to the relative point at a depth of 1 m. Under perspective that
     * is the pixel's ray; an orthographic ray passes through it along {@link #forward()}.
     */
    public Matrix4fc rays() {
        return rays;
    }

    /** Whether all rays are parallel. */
    public boolean isOrthographic() {
        return orthographic;
    }

    /** Whether device depth falls with distance. */
    public boolean isReversed() {
        return convention.isReversed(projectionReversed);
    }

    /** Whether device depth runs from 0 to 1, not from -1 to 1. */
    public boolean isZeroToOne() {
        return convention.isZeroToOne(contextZeroToOne);
    }

    /** Whether device y = 1 is the viewport's row 0, as under {@code glClipControl(GL_UPPER_LEFT, ...)}. */
    public boolean isUpperLeft() {
        return upperLeft;
    }

    /** Device depth of the near plane: -1, 0 or 1. */
    public float nearDeviceDepth() {
        return isReversed() ? 1 : isZeroToOne() ? 0 : -1;
    }

    /** What the depth buffer holds at the near plane. */
    public float nearStoredDepth() {
        return (float) (isReversed() ? rangeFar : rangeNear);
    }

    /** Device depth of the far plane: 1, 0 or -1. */
    public float farDeviceDepth() {
        return !isReversed() ? 1 : isZeroToOne() ? 0 : -1;
    }

    /** What the depth buffer holds at the far plane. */
    public float farStoredDepth() {
        return (float) (isReversed() ? rangeNear : rangeFar);
    }

    /** Whether nearer things store a greater depth. */
    public boolean isNearerGreater() {
        return isReversed() != (rangeFar < rangeNear);
    }

    /** Whether the picture is a mirror image, so that triangles wind the other way. */
    public boolean isMirrored() {
        return rays.determinant3x3() > 0;
    }

    /** Viewport width in pixels. */
    public int width() {
        return width;
    }

    /** Viewport height in pixels. */
    public int height() {
        return height;
    }

    /** Metres that a pixel spans at a depth in metres, square on, by its longer side. */
    public double pixelFootprint(double depth) {
        double across = Vector3d.length(rays.m00(), rays.m01(), rays.m02()) / width;
        double up = Vector3d.length(rays.m10(), rays.m11(), rays.m12()) / height;
        return 2 * Math.max(across, up) * (orthographic ? 1 : depth);
    }

    /** A side of the frustum in relative space, with a unit normal that points inward; 0 to {@link #SIDES} - 1. */
    public Vector4fc sidePlane(int side) {
        return sides[side];
    }

    /** Whether a box in relative space may be in view. The near and far planes are ignored. */
    public boolean maySee(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        for (Vector4f side : sides) {
            double inmost = side.x * (side.x < 0 ? minX : maxX)
                    + side.y * (side.y < 0 ? minY : maxY)
                    + side.z * (side.z < 0 ? minZ : maxZ);
            if (inmost + side.w < 0) {
                return false;
            }
        }
        return true;
    }
}
