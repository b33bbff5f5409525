package dev.trochoid.water.jme3;

import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import dev.trochoid.water.gl.view.WaterView;

/** The water's motion vectors, for a game's own anti-aliasing or blur. Add it to the water's steps. */
public final class JmeMotion implements JmeWater.Step {
    private final JmeTarget vectors = new JmeTarget(Image.Format.RG16F);

    @Override
    public void beforeWater(RenderManager manager, ViewPort viewPort, WaterView view) {
        view.scene().setMotionTarget(vectors.begin(manager, viewPort.getCamera()));
    }

    /** Zeros where no water shows. It is another texture after the viewport changes size. */
    public Texture2D texture() {
        return vectors.texture();
    }
}
