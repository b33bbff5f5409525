package dev.trochoid.water.gl.program;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Every program that the renderer runs: its files, and through them the features that it has. */
public enum WaterProgram {
    /** Tabulates the cloudless sky. */
    SKY_AIR("fullscreen.vert", "sky/air_table.frag"),
    /** Bakes the built-in sky into the sky map. */
    SKY_MODEL("sky/tile.vert", "sky/bake_model.frag"),
    /** Bakes the host's cube map into the sky map. */
    SKY_CUBE("fullscreen.vert", "sky/bake_cube.frag"),
    /** Sums the sky map's light on a level surface. */
    SKY_AMBIENT("fullscreen.vert", "sky/ambient.frag"),
    /** Works out the spectra of an FFT sea at a time, on the fragment path. */
    FFT_SPECTRUM("fft/region.vert", "fft/spectrum.frag"),
    /** One stage of their transforms. */
    FFT_STAGE("fft/region.vert", "fft/stage.frag"),
    /** One step of the sea's foam. */
    FFT_FOAM("fft/region.vert", "fft/foam.frag"),
    /** Moves a transformed cascade into its layer. */
    FFT_STORE("fullscreen.vert", "fft/store.frag"),
    /** Works out the spectra and transforms their rows, on the compute path. */
    FFT_ROWS("fft/rows.comp"),
    /** Transforms the columns into the layers, and steps the foam. */
    FFT_COLUMNS("fft/columns.comp"),
    /** Makes the mip maps of an array texture. */
    MIPS("mips.comp"),
    /** Fills an image with one value. */
    FILL("fill.comp"),
    /** The displaced surface, painted. */
    STYLIZED("stylized.vert", "stylized.frag"),
    /** The displaced, lit surface. */
    SURFACE("surface.vert", "surface.frag"),
    /** Notes the rest point that each pixel of the surface shows, on the compute path. */
    SURFACE_RESTS("surface.vert", "deferred/rest.frag"),
    /** Notes the triangle that each pixel shows without the fixed pipeline, where triangles are small. */
    SURFACE_RASTER("deferred/raster.comp"),
    /** Lights those pixels. */
    SURFACE_SHADE("deferred/shade.comp"),
    /** Lays them into the host's target. */
    SURFACE_SHOW("deferred/show.vert", "deferred/show.frag"),
    /** Draws hulls and walls into the wakes' sources. */
    WAKE_SOURCE("wake/source.vert", "wake/source.frag"),
    /** Draws splashes into them. */
    WAKE_SPLASH("wake/splash.vert", "wake/splash.frag"),
    /** Halves a level of the wakes' heights. */
    WAKE_DOWN("fullscreen.vert", "wake/down.frag"),
    /** Adds a level's pull to that of the coarser ones. */
    WAKE_UP("fullscreen.vert", "wake/up.frag"),
    /** Steps the wakes' waves and foam. */
    WAKE_STEP("fullscreen.vert", "wake/step.frag"),
    /** Lays them out for the surface. */
    WAKE_SHOW("fullscreen.vert", "wake/show.frag"),
    /** The spray of hulls and splashes. */
    WAKE_SPRAY("wake/spray.vert", "spray.frag"),
    /** Draws falling rain. */
    RAIN_STREAKS("rain/streaks.vert", "rain/streaks.frag"),
    /** Puffs of spray. */
    SPRAY("spray.vert", "spray.frag"),
    /** Traces the screen's reflection in calm water. */
    MIRROR("fullscreen.vert", "scene/mirror.frag"),
    /** The same, on the compute path. */
    MIRROR_BY_COMPUTE("scene/mirror.comp"),
    /** The same, for ponds at several levels. */
    MIRROR_PONDS("surface.vert", "scene/mirror_ponds.frag"),
    /** Refracts the sun's rays through the waves, and sums where they land. */
    CAUSTICS_CAST("caustics/cast.vert", "caustics/cast.frag"),
    /** The same, on the compute path. */
    CAUSTICS_CAST_BY_COMPUTE("caustics/cast.comp"),
    /** Softens that light and parts its colours. */
    CAUSTICS_FRINGE("fullscreen.vert", "caustics/fringe.frag"),
    /** The same, on the compute path. */
    CAUSTICS_FRINGE_BY_COMPUTE("caustics/fringe.comp"),
    /** Finds where, and from which side, each pixel's ray first crosses the surface. */
    CROSSINGS("surface.vert", "under/crossings.frag"),
    /** Gathers the sun's beams along rays under water. */
    SHAFTS("fullscreen.vert", "under/shafts.frag"),
    /** Smooths them. */
    SHAFTS_BLUR("fullscreen.vert", "under/blur.frag"),
    /** Fogs the scene that is seen from under water. */
    UNDERWATER_FOG("fullscreen.vert", "under/fog.frag"),
    /** Charts the waves' offsets about the camera. */
    OFFSETS("vectors/offsets.vert", "vectors/offsets.frag"),
    /** Writes the surface's motion across the viewport. */
    MOTION_VECTORS("surface.vert", "vectors/draw.frag"),
    /** Draws the waterline on the lens. */
    MENISCUS("fullscreen.vert", "under/meniscus.frag"),
    /** Covers the far plane, to find out whether anything hides it. */
    FAR_PLANE("far_plane.vert", "nothing.frag"),
    /** Draws the sky behind the scene. */
    SKY("sky/draw.vert", "sky/draw.frag"),
    /** Copies the texture {@code waterSource} over the viewport. */
    COPY("fullscreen.vert", "copy.frag");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> files;

    WaterProgram(String... files) {
        this.files = List.of(files);
    }

    /** Vertex and fragment, or compute alone. */
    public List<Stage> stages() {
        List<Stage> stages = new ArrayList<>();
        for (Stage stage : Stage.values()) {
            if (files.stream().anyMatch(file -> file.endsWith(stage.extension))) {
                stages.add(stage);
            }
        }
        return stages;
    }

    /** The features that change the source of a stage. Any combination of them is a valid variant. */
    public Set<Switch> features(Stage stage) {
        String text = Includes.join(Declarations::block, EnumSet.allOf(Switch.class), file(stage));
        Set<Switch> tested = EnumSet.allOf(Switch.class);
        tested.removeIf(feature -> !text.contains(feature.macro()));
        return tested;
    }

    /** The source of one stage, with uniform blocks and no {@code #version} line. Features that it does not have are ignored. */
    public String source(Stage stage, Set<Switch> features) {
        return Includes.join(Declarations::block, features, file(stage));
    }

    private String file(Stage stage) {
        return files.stream()
                .filter(file -> file.endsWith(stage.extension))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException(this + " has no " + stage + " stage: ask for one of " + stages()));
    }
}
