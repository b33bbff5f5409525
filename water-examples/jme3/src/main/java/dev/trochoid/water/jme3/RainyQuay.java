package dev.trochoid.water.jme3;

import com.jme3.app.SimpleApplication;
import com.jme3.environment.EnvironmentProbeControl;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import dev.trochoid.water.gl.view.Shelter;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.weather.Rain;

/** A stone quay with a roof and a steel locker, in a shower that has just begun to leave puddles. */
final class RainyQuay {
    static final Vector3f EYE = new Vector3f(0, 3.7f, 19);
    static final Vector3f TARGET = new Vector3f(0, 2.5f, 14.5f);

    private final Rain rain =
            new Rain().setIntensity(0.9).setWind(1, 250).setWetness(1).setPuddleLevel(0.35);
    private final JmeRain wet;
    private final Node root;
    private final EnvironmentProbeControl probe;
    private final Camera camera;
    private final WaterView view;

    RainyQuay(SimpleApplication game, WaterView view) {
        this.view = view;
        camera = game.getCamera();
        wet = new JmeRain(game.getAssetManager(), game.getRenderManager(), rain, new Shelter(32, 256));
        Material stone = material(new ColorRGBA(0.5f, 0.45f, 0.38f, 1), 0.9f, 0, 0.8f);
        Material wood = material(new ColorRGBA(0.4f, 0.2f, 0.08f, 1), 0.7f, 0, 0.6f);
        add(new Box(6, 3, 5), stone, 0, -1, 16);
        add(new Box(1.5f, 0.05f, 2), wood, -2.5f, 4.3f, 15);
        add(new Box(0.07f, 1.15f, 0.07f), wood, -1.2f, 3.15f, 13.2f);
        add(new Box(0.07f, 1.15f, 0.07f), wood, -3.8f, 3.15f, 13.2f);
        add(new Box(0.4f, 0.5f, 0.3f), material(new ColorRGBA(0.6f, 0.62f, 0.65f, 1), 0.45f, 1, 0), 1.3f, 2.5f, 16.4f);
        root = game.getRootNode();
        root.attachChild(wet);
        probe = new EnvironmentProbeControl(game.getAssetManager(), 32);
        root.addControl(probe);
    }

    /** Wet things show by what they mirror, so the material needs a light probe of the sky. */
    void probeSky() {
        probe.tag(root.getChild("Sky"));
        probe.rebake();
    }

    private Material material(ColorRGBA colour, float roughness, float metallic, float porosity) {
        Material material = wet.material();
        material.setColor("BaseColor", colour);
        material.setFloat("Roughness", roughness);
        material.setFloat("Metallic", metallic);
        material.setFloat("Porosity", porosity);
        return material;
    }

    private void add(Box box, Material material, float x, float y, float z) {
        Geometry solid = new Geometry("quay", box);
        solid.setMaterial(material);
        wet.attachChild(solid.move(x, y, z));
    }

    void update(double seconds) {
        rain.update(seconds);
        wet.update(camera, view);
    }
}
