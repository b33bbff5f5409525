package dev.trochoid.water.gl.host;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.gl.WakeMaker;
import dev.trochoid.water.gl.Wakes;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.DryVolume;
import dev.trochoid.water.gl.view.PointLight;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.weather.Rain;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** All that a game might use at once: every kind of wave over a seabed, a boat's wake, rain, a lamp and a dry volume. */
final class Voyage implements AutoCloseable {
    private static final Water COAST = Host.OCEAN.withSeabed(
            Seabed.ofGrid(new float[] {1, -9, -9, -9}, 2, 2, 60).withCorner(-30, -30));

    final WaterSurface surface = new WaterSurface(COAST);
    final WaterRenderer renderer = WaterRenderer.create().setComputeShaders(true);
    final WaterView view = new WaterView().setCamera(Host.VIEW, Host.PROJECTION);
    final Wakes wakes = renderer.add(surface, WaterMaterial.tropical()).wakes();

    private final WakeMaker boat = wakes.addHull(Hull.box(3, 1, 1.4)).setChurn(1);
    private final DryVolume cockpit = DryVolume.box(2.9, 2, 1.3);
    private final Rain rain = new Rain().setIntensity(1);
    private final Matrix4f toClip = new Matrix4f(Host.PROJECTION).mul(Host.VIEW);

    /** The boat has sailed for half a second. */
    Voyage() {
        wakes.setSize(64).setCatchUp(0.5);
        view.setSky(Sky.clear()).rain().set(rain);
        view.scene().add(cockpit).add(new PointLight().setPosition(3, 2, 0));
        for (int tick = -5; tick <= 0; tick++) {
            sailTo(Host.SECONDS + tick / 10.0);
        }
    }

    void sailTo(double seconds) {
        surface.update(seconds);
        rain.update(seconds);
        double x = 2 + 4 * (seconds - Host.SECONDS);
        Vector3d place = new Vector3d(x, surface.height(x, 4) + 0.2, 4);
        boat.setPose(place, new Quaterniond());
        cockpit.setPose(place, new Quaterniond());
        wakes.record();
    }

    /** Puts the lens half under water, behind the boat. */
    Voyage dive() {
        float eye = surface.height(0, 8.5);
        Matrix4f camera = new Matrix4f().rotateZ(0.2f).lookAt(0, eye, 9, 0, eye, 0, 0, 1, 0);
        view.setCamera(camera, Host.PROJECTION);
        toClip.set(Host.PROJECTION).mul(camera);
        return this;
    }

    /** Leaves out what keeps the surface off the compute path. */
    Voyage inTheOpen() {
        view.rain().set(null);
        view.scene().remove(cockpit);
        return this;
    }

    void drawScene(Host host) {
        host.drawScene(toClip, 1);
    }

    void drawWater() {
        renderer.renderSky(view);
        renderer.render(view);
        renderer.renderRain(view);
    }

    @Override
    public void close() {
        renderer.close();
    }
}
