package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.pattern.Patterns;
import dev.trochoid.water.gl.program.SkyBlock;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.view.Sky;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Draws the built-in sky into sky maps. */
final class SkyModel {
    /** As in sky/air_table.glsl. */
    private static final int AIR_TABLE_SIDE = 64;

    private final Device device;
    private final SkyBlock block = new SkyBlock();
    private final Texture air;
    private final Texture cover;
    private final Texture billows;
    private @Nullable Target airTarget;
    private boolean cloudsUploaded;

    SkyModel(Device device) {
        this.device = device;
        air = device.texture(
                TextureSpec.flat(Format.RGBA16F, AIR_TABLE_SIDE, AIR_TABLE_SIDE).withSampler(Sampler.LINEAR));
        cover = device.texture(TextureSpec.flat(Format.RGBA8, Patterns.COVER_SIDE, Patterns.COVER_SIDE)
                .withSampler(Sampler.LINEAR_REPEAT));
        int side = Patterns.BILLOW_SIDE;
        billows = device.texture(TextureSpec.volume(Format.R8, side, side, side).withSampler(Sampler.LINEAR_REPEAT));
    }

    /** Chooses the sky of the next calls to {@link #draw}. */
    void begin(Sky sky, Vector3fc towardSun) {
        if (sky.cloudCover() > 0 && !cloudsUploaded) {
            cover.upload(Patterns.cloudCover());
            billows.upload(Patterns.cloudBillows());
            cloudsUploaded = true;
        }
        device.bind(block.set(sky, towardSun));
        // Made late, as stylised water runs where floats cannot be drawn into.
        airTarget = airTarget == null ? device.target(air) : airTarget;
        device.drawInto(airTarget);
        device.use(WaterProgram.SKY_AIR);
        device.drawFullscreen();
        device.bind("waterAirTable", air);
        device.bind("waterCloudPattern", cover);
        device.bind("waterCloudBillows", billows);
    }

    /** Draws a square of a map; its corner and side are shares of the map. */
    void draw(Target map, float u, float v, float side) {
        device.drawInto(map);
        device.use(WaterProgram.SKY_MODEL).set("waterSkyTile", u, v, side);
        device.drawTriangles(6, 1);
    }
}
