package dev.trochoid.water.jme3;

import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;

/** A texture to draw into, with a depth buffer, which follows the size of the window. */
final class JmeTarget {
    private final Image.Format format;
    private Texture2D texture;
    private FrameBuffer buffer = new FrameBuffer(1, 1, 1);

    JmeTarget(Image.Format format) {
        this.format = format;
        texture = new Texture2D(1, 1, format);
    }

    /** Binds it at the size of a camera's viewport, cleared to zeros, and returns its GL name. */
    int begin(RenderManager manager, Camera camera) {
        int width = pixels(camera.getViewPortLeft(), camera.getViewPortRight(), camera.getWidth());
        int height = pixels(camera.getViewPortBottom(), camera.getViewPortTop(), camera.getHeight());
        if (buffer.getNumColorTargets() == 0 || buffer.getWidth() != width || buffer.getHeight() != height) {
            buffer.dispose();
            texture.getImage().dispose();
            texture = new Texture2D(width, height, format);
            buffer = new FrameBuffer(width, height, 1);
            buffer.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(texture));
            buffer.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.Depth));
        }
        manager.getRenderer().setFrameBuffer(buffer);
        manager.getRenderer().clearClipRect();
        manager.getRenderer().setBackgroundColor(ColorRGBA.BlackNoAlpha);
        manager.getRenderer().clearBuffers(true, true, false);
        // The engine sets its viewport and clip rectangle again only when it hears of a change.
        camera.onViewPortChange();
        return texture.getImage().getId();
    }

    /** Rounded as the engine does. */
    private static int pixels(float from, float to, int whole) {
        return Math.max(1, (int) (to * whole) - (int) (from * whole));
    }

    Texture2D texture() {
        return texture;
    }
}
