package dev.trochoid.water.jme3;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetLocator;
import com.jme3.asset.AssetManager;
import com.jme3.asset.StreamAssetInfo;
import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.control.AbstractControl;
import com.jme3.shader.VarType;
import dev.trochoid.water.gl.shader.Glsl;
import dev.trochoid.water.gl.shader.UniformStyle;
import dev.trochoid.water.gl.uniform.LightBlock;
import dev.trochoid.water.gl.uniform.MaterialBlock;
import dev.trochoid.water.gl.uniform.ViewBlock;
import dev.trochoid.water.gl.view.WaterView;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Fogs a transparent geometry under water. Its fragment shader imports {@code Trochoid/Underwater.glsllib} and calls
 * {@code waterSubmerge} with {@code m_SurfaceHeight} and {@code m_Skylight}, as {@code Glassy.frag} does. This control
 * declares and fills every parameter that this takes.
 */
public final class JmeSubmerged extends AbstractControl {
    /** A surface this far down leaves a colour as it is. */
    private static final float NO_WATER = -1e6f;

    private static final int DEPTH_BITS = 24;

    private final List<JmeWater> waters;
    private final ViewBlock viewBlock = new ViewBlock();
    private final LightBlock lightBlock = new LightBlock();
    private final MaterialBlock materialBlock = new MaterialBlock();
    private final Vector3f skylight = new Vector3f();
    private final JmeUniforms uniforms;
    private final MatParamOverride surfaceHeight;

    /** Serves the library's chunk. Register it with the asset manager, once. */
    public static final class Locator implements AssetLocator {
        @Override
        public void setRootPath(String unused) {}

        @Override
        @SuppressWarnings("rawtypes") // As the engine declares it.
        public @Nullable AssetInfo locate(AssetManager assets, AssetKey key) {
            if (!key.getName().equals("Trochoid/Underwater.glsllib")) {
                return null;
            }
            String text = Glsl.chunks(UniformStyle.MATERIAL_PARAMETERS, Set.of(), "underwater.glsl");
            return new StreamAssetInfo(assets, key, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
        }
    }

    private JmeSubmerged(List<JmeWater> waters, Geometry geometry) {
        this.waters = waters;
        uniforms = new JmeUniforms(
                geometry.getMaterial().getMaterialDef(), geometry, viewBlock, lightBlock, materialBlock);
        uniforms.share(VarType.Vector3, "Skylight", skylight);
        surfaceHeight = uniforms.share(VarType.Float, "SurfaceHeight", NO_WATER);
    }

    /** Adds the control to a geometry that has its material, with the water of each viewport that shows it. */
    public static JmeSubmerged addTo(Geometry geometry, JmeWater... waters) {
        JmeSubmerged control = new JmeSubmerged(List.of(waters), geometry);
        geometry.addControl(control);
        return control;
    }

    /** Keeps the light up to date while the control is disabled too: that takes away only the fog. */
    @Override
    public void render(RenderManager manager, ViewPort viewPort) {
        for (int i = 0; i < waters.size(); i++) {
            if (waters.get(i).isSeenBy(viewPort.getCamera())) {
                follow(waters.get(i), manager);
            }
        }
    }

    private void follow(JmeWater water, RenderManager manager) {
        WaterView view = water.updateView();
        viewBlock.set(view.camera(), DEPTH_BITS);
        lightBlock.set(view, !manager.getRenderer().isLinearizeSrgbImages());
        materialBlock.set(water.handle().material());
        uniforms.update();
        skylight.set(water.ambient().x(), water.ambient().y(), water.ambient().z());
        boolean fogged = enabled && water.getParent() != null;
        surfaceHeight.setValue(fogged ? water.sightline(spatial).surfaceHeight() : NO_WATER);
    }

    @Override
    protected void controlRender(RenderManager manager, ViewPort viewPort) {}

    @Override
    protected void controlUpdate(float seconds) {}
}
