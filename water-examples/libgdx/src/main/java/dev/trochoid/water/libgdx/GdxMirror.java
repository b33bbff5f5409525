package dev.trochoid.water.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.trochoid.water.gl.view.MirrorCamera;
import java.util.function.Consumer;

/** A planar reflection: libGDX draws the game's models a second time, through the water's mirrored camera. */
public final class GdxMirror implements Disposable {
    private final MirrorCamera mirror = new MirrorCamera();
    private final Camera mirrored = new PerspectiveCamera();
    private final GdxWater water;
    private FrameBuffer picture = new FrameBuffer(Pixmap.Format.RGBA8888, 1, 1, true);

    public GdxMirror(GdxWater water) {
        this.water = water;
    }

    /**
     * Call before the frame, outside any {@code FrameBuffer}, with the pixels of the viewport that the water will be drawn
     * in. It leaves the viewport at the whole window.
     *
     * @param drawModels draws the opaque models, but not the sky, through the camera that it is given
     */
    public void render(Camera camera, int viewportWidth, int viewportHeight, Consumer<Camera> drawModels) {
        double level = water.handle().surface().water().level();
        if (water.view(camera).camera().y() <= level) {
            water.view().scene().clearPlanarReflection();
            return;
        }
        // Waves blur the reflection, so half the size will do.
        int width = viewportWidth / 2 + 1;
        int height = viewportHeight / 2 + 1;
        if (picture.getWidth() != width || picture.getHeight() != height) {
            picture.dispose();
            picture = new FrameBuffer(Pixmap.Format.RGBA8888, width, height, true);
        }
        follow(camera, level);
        picture.begin();
        ScreenUtils.clear(0, 0, 0, 0, true);
        Gdx.gl.glFrontFace(GL20.GL_CW);
        drawModels.accept(mirrored);
        Gdx.gl.glFrontFace(GL20.GL_CCW);
        picture.end();
        water.view().scene().setPlanarReflection(picture.getColorBufferTexture().getTextureObjectHandle(), mirror);
    }

    /** Fills in what {@code Camera.update} would, since no position and direction describe a mirror image. */
    private void follow(Camera camera, double level) {
        mirror.set(water.view(), level);
        double height = level - water.view().camera().origin().y();
        mirror.viewMatrix().get(mirrored.view.val);
        mirror.projectionMatrix().get(mirrored.projection.val);
        mirrored.combined.set(mirrored.projection).mul(mirrored.view);
        mirrored.frustum.update(
                mirrored.invProjectionView.set(mirrored.combined).inv());
        mirrored.position.set(camera.position.x, (float) (2 * height - camera.position.y), camera.position.z);
        mirrored.direction.set(camera.direction).scl(1, -1, 1);
        mirrored.up.set(camera.up).scl(1, -1, 1);
        mirrored.near = camera.near;
        mirrored.far = camera.far;
    }

    @Override
    public void dispose() {
        picture.dispose();
    }
}
