package dev.trochoid.water.libgdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.GLFrameBuffer;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.trochoid.water.gl.view.WaterView;

/** A texture of the viewport's size for the water's motion vectors, for a game's own anti-aliasing or blur. */
public final class GdxMotion implements Disposable {
    private FrameBuffer vectors = create(1, 1);

    private static FrameBuffer create(int width, int height) {
        return new GLFrameBuffer.FrameBufferBuilder(width, height)
                .addColorTextureAttachment(GL30.GL_RG16F, GL30.GL_RG, GL20.GL_FLOAT)
                .build();
    }

    /**
     * Clears the texture, and has the view's next render write to it. Call it outside any {@code FrameBuffer}, with the
     * pixels of the viewport that the water will be drawn in. It leaves the viewport at the whole window.
     */
    public void prepare(WaterView view, int viewportWidth, int viewportHeight) {
        int width = Math.max(1, viewportWidth);
        int height = Math.max(1, viewportHeight);
        if (vectors.getWidth() != width || vectors.getHeight() != height) {
            vectors.dispose();
            vectors = create(width, height);
        }
        vectors.begin();
        ScreenUtils.clear(0, 0, 0, 0);
        vectors.end();
        view.scene().setMotionTarget(texture().getTextureObjectHandle());
    }

    public Texture texture() {
        return vectors.getColorBufferTexture();
    }

    @Override
    public void dispose() {
        vectors.dispose();
    }
}
