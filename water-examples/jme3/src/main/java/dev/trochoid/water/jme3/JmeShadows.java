package dev.trochoid.water.jme3;

import com.jme3.asset.AssetManager;
import com.jme3.light.DirectionalLight;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.texture.FrameBuffer;
import dev.trochoid.water.gl.view.WaterView;
import org.joml.Matrix4f;

/**
 * The engine's sun shadows, shared with the water. Add it to the viewport's processors and to the water's steps. The
 * engine darkens its receivers when the frame is done, and by then the water hides the seabed; this does it before.
 */
public final class JmeShadows extends DirectionalLightShadowRenderer implements JmeWater.Step {
    private final float[] floats = new float[16];
    private final Matrix4f viewProjection = new Matrix4f();

    /** One square map of some texels a side, which reaches some metres from the camera. */
    public JmeShadows(AssetManager assets, DirectionalLight sun, int texels, float metres) {
        super(assets, texels, 1);
        setLight(sun);
        setShadowZExtend(metres);
        setShadowZFadeLength(metres / 10);
    }

    @Override
    public void beforeWater(RenderManager manager, ViewPort port, WaterView view) {
        if (isInitialized() && !skipPostPass) {
            FrameBuffer target = port.getOutputFrameBuffer();
            postFrame(target);
            // The engine clears this in the next frame.
            skipPostPass = true;
            lightViewProjectionsMatrices[0].get(floats, false);
            view.scene().setShadowMap(shadowMaps[0].getImage().getId(), viewProjection.set(floats));
        }
    }
}
