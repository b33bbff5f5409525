package dev.trochoid.water.manual;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Cubemap;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.jme3.asset.AssetManager;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Node;
import com.jme3.system.AppSettings;
import com.jme3.texture.TextureCubeMap;
import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSample;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.buoyancy.FloatingBody;
import dev.trochoid.water.gl.WakeMaker;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.mesh.EndlessMesh;
import dev.trochoid.water.gl.mesh.OutlineTable;
import dev.trochoid.water.gl.uniform.FftBlock;
import dev.trochoid.water.gl.uniform.LightBlock;
import dev.trochoid.water.gl.uniform.MaterialBlock;
import dev.trochoid.water.gl.uniform.MeshBlock;
import dev.trochoid.water.gl.uniform.RainBlock;
import dev.trochoid.water.gl.uniform.ViewBlock;
import dev.trochoid.water.gl.uniform.WavesBlock;
import dev.trochoid.water.gl.uniform.WindBlock;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.Daylight;
import dev.trochoid.water.gl.view.Shelter;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.jme3.JmeRain;
import dev.trochoid.water.jme3.JmeWater;
import dev.trochoid.water.libgdx.GdxWater;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.place.River;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.Waves;
import dev.trochoid.water.weather.Rain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * What the manual's snippets take as given: the reader's own variables, and those of earlier snippets. A page has those
 * of the class with its name, or else of {@link AnyPage}.
 */
public final class Given {
    static final Path ROOT = Path.of("../..");

    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    /** Imports beyond the packages that the two libraries export, JOML and the JDK's usual ones. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface Imports {
        String[] value();
    }

    private Given() {}

    static Class<?> forPage(String name) {
        return Arrays.stream(Given.class.getClasses())
                .filter(page -> page.getSimpleName().equalsIgnoreCase(name.replace("-", "") + "Page"))
                .findFirst()
                .orElse(AnyPage.class);
    }

    static List<String> imports(Class<?> page) {
        List<String> imports = new ArrayList<>(List.of("java.util.*", "java.nio.*", "org.joml.*", "java.lang.Math"));
        for (String module : List.of("water-core", "water-gl")) {
            try {
                EXPORT.matcher(Files.readString(ROOT.resolve(module + "/src/main/java/module-info.java")))
                        .results()
                        .forEach(export -> imports.add(export.group(1) + ".*"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        Imports own = page.getAnnotation(Imports.class);
        imports.addAll(own == null ? List.of() : List.of(own.value()));
        return imports;
    }

    /** The names that mean the same everywhere. */
    public abstract static class AnyPage {
        protected double seconds;
        protected double now;
        protected double dt;
        protected double x;
        protected double y;
        protected double z;
        protected double[] xs;
        protected double[] zs;
        protected float[] heights;
        protected SeaState sea;
        protected Waves waves;
        protected Water water;
        protected WaterSurface surface;
        protected WaterSample sample;
        protected FloatingBody crate;
        protected WaterRenderer renderer;
        protected WaterHandle handle;
        protected WaterView view;
        protected Camera camera;
        protected Matrix4f viewMatrix;
        protected Matrix4f projectionMatrix;
        protected Vector3f towardSun;
        protected Daylight daylight;
        protected Rain rain;
    }

    /** For buoyancy.md. */
    public abstract static class BuoyancyPage extends AnyPage {
        protected long tick;
        protected WaterSurface drawnSurface;
        protected WakeMaker wake;
    }

    /** For demo.md. */
    @Imports({"dev.trochoid.water.demo.scene.*", "dev.trochoid.water.demo.world.*", "dev.trochoid.water.demo.prop.*"})
    public abstract static class DemoPage extends AnyPage {}

    /** For jmonkeyengine.md. */
    @Imports({"dev.trochoid.water.jme3.*", "com.jme3.system.AppSettings", "com.jme3.material.Material"})
    public abstract static class JmonkeyenginePage extends AnyPage {
        protected AppSettings settings;
        protected AssetManager assetManager;
        protected RenderManager renderManager;
        protected Node rootNode;
        protected com.jme3.renderer.Camera cam;
        protected TextureCubeMap cubeMapGivenToSkyFactory;
        protected com.jme3.renderer.ViewPort viewPort;
        protected com.jme3.light.DirectionalLight sun;
        protected com.jme3.scene.Geometry glass;
        protected JmeWater water;
        protected JmeRain wet;
    }

    /** For scene.md. */
    public abstract static class ScenePage extends AnyPage {
        protected int shadowTexture;
        protected int mirrorTexture;
        protected int velocityTexture;
        protected Matrix4f lightViewProjection;
        protected String myMain;

        protected abstract void drawScene(Matrix4fc view, Matrix4fc projection);
    }

    /** For lakes.md. */
    public abstract static class LakesPage extends AnyPage {
        /** The reader's own. */
        public record Site(double y, Outline outline) {}

        protected WaterSurface sea;
        protected List<Site> sites;
        protected List<Water> waters;
        protected OutlineTable outlines;
        protected EndlessMesh endless;

        protected abstract void upload(Buffer texels);
    }

    /** For libgdx.md. */
    @Imports({
        "dev.trochoid.water.libgdx.*",
        "com.badlogic.gdx.graphics.g3d.ModelBatch",
        "com.badlogic.gdx.graphics.g3d.utils.DepthShaderProvider",
        "com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration.*"
    })
    public abstract static class LibgdxPage extends AnyPage {
        protected Lwjgl3ApplicationConfiguration configuration;
        protected Cubemap cubemap;
        protected PerspectiveCamera camera;
        protected ModelBatch modelBatch;
        protected List<ModelInstance> opaqueModels;
        protected Environment environment;
        protected ModelInstance glass;
        protected com.badlogic.gdx.math.Vector3 centre;
        protected GdxWater water;
        protected int width;
        protected int height;

        protected abstract void drawOpaque(com.badlogic.gdx.graphics.Camera through);
    }

    /** For parts.md. */
    public abstract static class PartsPage extends AnyPage {
        protected String vertexMain;
        protected FloatBuffer floats;
        protected IntBuffer ints;
        protected int width;
        protected int height;
        protected double centreX;
        protected double centreZ;
        protected EndlessMesh endless;
        protected ViewBlock viewBlock;
        protected WavesBlock wavesBlock;
        protected MeshBlock meshBlock;
        protected WindBlock windBlock;
        protected LightBlock lightBlock;
        protected MaterialBlock materialBlock;
        protected FftBlock fftBlock;
    }

    /** For rain.md. */
    public abstract static class RainPage extends AnyPage {
        protected String myMain;
        protected RainBlock block;
        protected Shelter shelter;
        protected int depthTexture;

        protected abstract void upload(String sampler, int side, Buffer texels);

        protected abstract void drawDepth(Matrix4fc view, Matrix4fc projection);
    }

    /** For rivers.md. */
    public abstract static class RiversPage extends AnyPage {
        protected River river;
        protected float[] velocitiesXZ;
    }

    /** For waves.md. */
    public abstract static class WavesPage extends AnyPage {
        protected float[] positions;
        protected int[] triangles;
    }
}
