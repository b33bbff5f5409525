package dev.trochoid.water.jme3;

import com.jme3.math.Matrix4f;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Spatial;
import com.jme3.texture.Image;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.view.MirrorCamera;
import dev.trochoid.water.gl.view.WaterView;
import org.lwjgl.opengl.GL11;

/**
 * A planar reflection: the engine draws the opaque part of a scene a second time, through the water's mirrored camera.
 * Add it to the water's steps.
 */
public final class JmeMirror implements JmeWater.Step {
    private final MirrorCamera mirror = new MirrorCamera();
    private final Camera mirrored = new Camera(1, 1);
    private final ViewPort port = new ViewPort("mirror", mirrored);
    private final JmeTarget picture = new JmeTarget(Image.Format.RGBA16F);
    private final WaterSurface surface;
    private final Spatial scene;
    private final org.joml.Matrix4f flipped = new org.joml.Matrix4f();
    private final float[] floats = new float[16];
    private final Matrix4f projection = new Matrix4f();
    private final Quaternion rotation = new Quaternion();
    private final Vector3f location = new Vector3f();

    public JmeMirror(WaterSurface surface, Spatial scene) {
        this.surface = surface;
        this.scene = scene;
    }

    @Override
    public void beforeWater(RenderManager manager, ViewPort viewPort, WaterView view) {
        double level = surface.water().level();
        if (view.camera().y() <= level) {
            return;
        }
        mirror.set(view, level);
        follow(viewPort.getCamera(), (float) (level - view.camera().origin().y()));
        int texture = picture.begin(manager, mirrored);
        manager.setCamera(mirrored, false);
        manager.renderScene(scene, port);
        // The engine has no setting for this, and never touches it.
        GL11.glFrontFace(GL11.GL_CW);
        port.getQueue().renderQueue(RenderQueue.Bucket.Opaque, manager, mirrored, true);
        GL11.glFrontFace(GL11.GL_CCW);
        manager.clearQueue(port);
        view.scene().setPlanarReflection(texture, mirror);
    }

    /**
     * The engine's cameras turn but do not mirror. So this one is the mirror image with left and right swapped, and its
     * projection swaps them back.
     */
    private void follow(Camera camera, float level) {
        // Waves blur the reflection, so half the size will do.
        mirrored.resize(camera.getWidth() / 2 + 1, camera.getHeight() / 2 + 1, false);
        mirrored.setParallelProjection(camera.isParallelProjection());
        mirrored.setFrustum(
                camera.getFrustumNear(),
                camera.getFrustumFar(),
                -camera.getFrustumRight(),
                -camera.getFrustumLeft(),
                camera.getFrustumTop(),
                camera.getFrustumBottom());
        Quaternion turn = camera.getRotation();
        location.set(camera.getLocation()).setY(2 * level - location.y);
        mirrored.setFrame(location, rotation.set(turn.getY(), turn.getX(), turn.getW(), turn.getZ()));
        mirror.projectionMatrix().scale(-1, 1, 1, flipped).get(floats);
        projection.set(floats, false);
        mirrored.setProjectionMatrix(projection);
    }
}
