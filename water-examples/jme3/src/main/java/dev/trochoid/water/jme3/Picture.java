package dev.trochoid.water.jme3;

import com.jme3.app.SimpleApplication;
import com.jme3.asset.AssetManager;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.PointLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.TextureCubeMap;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.SkyFactory;
import dev.trochoid.water.harbour.Buildings;
import dev.trochoid.water.harbour.Extra;
import dev.trochoid.water.harbour.Harbour;
import dev.trochoid.water.harbour.Hour;
import dev.trochoid.water.harbour.Shot;
import dev.trochoid.water.harbour.Take;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3fc;

/** The harbour's scene graph, with the water and all its extras. */
final class Picture {
    private static final float LAMP_RADIUS = 30;

    /** What each viewport needs for itself. */
    record Pane(JmeWater water, JmeShadows shadows, JmeMirror mirror, JmeMotion motion) {}

    /** The player's comes first. */
    final List<Pane> panes;

    private final AssetManager assets;
    private final Node root;
    private final Harbour harbour;
    private final Models models;
    private final DirectionalLight sun = new DirectionalLight();
    private final AmbientLight ambient = new AmbientLight();
    private final List<PointLight> lamps = Buildings.LAMPS.stream()
            .map(at -> new PointLight(vector(at), colour(Hour.LAMPLIGHT).multLocal(0.6f), LAMP_RADIUS))
            .toList();
    private final Map<Hour, TextureCubeMap> skies = new EnumMap<>(Hour.class);

    Picture(SimpleApplication game, Harbour harbour, List<ViewPort> viewPorts) {
        this.harbour = harbour;
        assets = game.getAssetManager();
        root = game.getRootNode();
        panes = viewPorts.stream().map(this::pane).toList();
        models = new Models(
                assets, harbour.models(), panes.stream().map(Pane::water).toArray(JmeWater[]::new));
        root.addLight(sun);
        root.addLight(ambient);
        root.attachChild(models.node);
    }

    private Pane pane(ViewPort viewPort) {
        JmeWater water = new JmeWater(assets, viewPort, harbour.surface(), Harbour.LOOK);
        water.view().setOrigin(Harbour.ORIGIN.x(), Harbour.ORIGIN.y(), Harbour.ORIGIN.z());
        JmeShadows shadows = new JmeShadows(assets, sun, 2048, 50);
        shadows.setShadowIntensity(0.72f);
        // Faces that are turned from the sun are dark already, and a shadow on them shows as stripes.
        shadows.setRenderBackFacesShadows(false);
        shadows.getPreShadowForcedRenderState().setPolyOffset(3, 3);
        viewPort.addProcessor(shadows);
        return new Pane(water, shadows, new JmeMirror(harbour.surface(), root), new JmeMotion());
    }

    void apply(Take take, Hour hour) {
        light(hour, take.has(Extra.LAMPS) ? root : models.node);
        models.fogs.forEach(fog -> fog.setEnabled(take.has(Extra.FOG)));
        panes.forEach(pane -> apply(take, pane));
    }

    private void apply(Take take, Pane pane) {
        JmeWater water = pane.water;
        water.steps().clear();
        water.steps().add(pane.shadows);
        if (!take.has(Extra.SHADOWS)) {
            water.steps().add((manager, viewPort, view) -> view.scene().clearShadowMap());
        }
        if (take.has(Extra.MIRROR)) {
            water.steps().add(pane.mirror);
        }
        if (take.shot() == Shot.MOTION) {
            water.steps().add(pane.motion);
        }
        harbour.keepDinghyDry(water.view().scene(), take.has(Extra.DRY));
    }

    /** A light reaches all that is below its spatial. */
    private void light(Hour hour, Spatial lampLit) {
        sun.setDirection(vector(hour.towardSun()).negateLocal());
        sun.setColor(colour(hour.sun()));
        ambient.setColor(colour(hour.ambient()));
        lamps.forEach(root::removeLight);
        lamps.forEach(models.node::removeLight);
        if (hour == Hour.NIGHT) {
            lamps.forEach(lampLit::addLight);
        }
        TextureCubeMap sky = skies.computeIfAbsent(hour, Picture::paint);
        root.detachChildNamed("Sky");
        root.attachChild(SkyFactory.createSky(assets, sky, SkyFactory.EnvMapType.CubeMap));
        panes.forEach(pane -> pane.water.setSky(sky));
    }

    private static TextureCubeMap paint(Hour hour) {
        ArrayList<ByteBuffer> faces = new ArrayList<>();
        for (int face = 0; face < 6; face++) {
            faces.add(hour.skyFace(face, -1));
        }
        TextureCubeMap sky = new TextureCubeMap(
                new Image(Image.Format.RGBA8, Hour.SKY_SIDE, Hour.SKY_SIDE, 0, faces, ColorSpace.sRGB));
        sky.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        return sky;
    }

    void update(Take take) {
        models.update();
        for (Pane pane : panes) {
            if (take.has(Extra.WATER)) {
                root.attachChild(pane.water);
            } else {
                pane.water.removeFromParent();
            }
        }
    }

    static Vector3f vector(Vector3fc from) {
        return new Vector3f(from.x(), from.y(), from.z());
    }

    private static ColorRGBA colour(Vector3fc light) {
        return new ColorRGBA(light.x(), light.y(), light.z(), 1);
    }
}
