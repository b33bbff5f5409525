package dev.trochoid.water.jme3;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetLocator;
import com.jme3.asset.AssetManager;
import com.jme3.asset.StreamAssetInfo;
import dev.trochoid.water.gl.material.RainTexture;
import dev.trochoid.water.gl.shader.Feature;
import dev.trochoid.water.gl.shader.Glsl;
import dev.trochoid.water.gl.shader.UniformStyle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Serves the engine's {@code PBRLighting} material under a new name, with one call to {@code waterRain} added. */
public final class WetPbrLocator implements AssetLocator {
    static final String DEFINITION = "Trochoid/WetPBRLighting.j3md";

    private static final String FRAGMENT = "Trochoid/WetPBRLighting.frag";
    private static final String ENGINES = "Common/MatDefs/Light/PBRLighting";
    private static final String MAIN = "void main()";
    private static final String READ_SURFACE = "PBRLightingUtils_readPBRSurface(surface);";

    @Override
    public void setRootPath(String unused) {}

    @Override
    @SuppressWarnings("rawtypes") // As the engine declares it.
    public @Nullable AssetInfo locate(AssetManager assets, AssetKey key) {
        String text =
                switch (key.getName()) {
                    case DEFINITION -> replace(read(assets, ENGINES + ".j3md"), ENGINES + ".frag", FRAGMENT);
                    case FRAGMENT -> fragment(assets);
                    default -> null;
                };
        return text == null
                ? null
                : new StreamAssetInfo(assets, key, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    private static String fragment(AssetManager assets) {
        // The engine sets a material's parameter X as the uniform m_X.
        StringBuilder added = new StringBuilder("#define waterShelterMap m_waterShelterMap\n");
        for (RainTexture texture : RainTexture.values()) {
            added.append("#define " + texture.sampler() + " m_" + texture.sampler() + "\n");
        }
        added.append(Glsl.chunks(UniformStyle.MATERIAL_PARAMETERS, Set.of(Feature.SHELTER), "rain.glsl"));
        added.append(read(assets, "dev/trochoid/water/jme3/wet_pbr.glsl"));
        String withRain = replace(read(assets, ENGINES + ".frag"), MAIN, added + MAIN);
        return replace(withRain, READ_SURFACE, READ_SURFACE + " rainOn(surface);");
    }

    private static String replace(String text, String old, String with) {
        if (!text.contains(old)) {
            throw new IllegalStateException("This engine's PBRLighting has no \"" + old + "\": use jMonkeyEngine 3.8");
        }
        return text.replace(old, with);
    }

    private static String read(AssetManager assets, String name) {
        try (InputStream in = assets.locateAsset(new AssetKey<>(name)).openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
