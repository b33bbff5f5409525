package dev.trochoid.water.libgdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalShadowLight;
import com.badlogic.gdx.graphics.glutils.GLFrameBuffer;
import dev.trochoid.water.gl.view.WaterView;
import org.joml.Matrix4f;

/**
 * libGDX's shadow light, with a map that the water can read too. The engine's shaders read depth that is packed into
 * colours, and the water reads a depth texture; one pass fills both.
 */
public final class GdxShadowLight extends DirectionalShadowLight {
    private final Matrix4f viewProjection = new Matrix4f();

    /** A square map of some texels a side, which covers some metres each way. */
    public GdxShadowLight(int texels, float metres) {
        super(1, 1, metres, metres, 0, metres);
        fbo.dispose();
        fbo = new GLFrameBuffer.FrameBufferBuilder(texels, texels)
                .addBasicColorTextureAttachment(Pixmap.Format.RGBA8888)
                .addDepthTextureAttachment(GL30.GL_DEPTH_COMPONENT24, GL20.GL_UNSIGNED_INT)
                .build();
    }

    /** Call after {@link #end}. */
    public void shade(WaterView view) {
        int depth = fbo.getTextureAttachments().get(1).getTextureObjectHandle();
        view.scene().setShadowMap(depth, viewProjection.set(cam.combined.val));
    }
}
