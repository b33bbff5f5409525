import org.jspecify.annotations.NullMarked;

/** Waves and exact, synchronous queries of them. Metres, seconds, kilograms; Y up, right-handed. */
@NullMarked
@SuppressWarnings("module") // The qualified export names a module that is built after this one.
module dev.trochoid.water {
    requires static org.jspecify;
    requires transitive org.joml;

    exports dev.trochoid.water;
    exports dev.trochoid.water.wave;
    exports dev.trochoid.water.spectrum;
    exports dev.trochoid.water.grid;
    exports dev.trochoid.water.place;
    exports dev.trochoid.water.weather;
    exports dev.trochoid.water.buoyancy;
    exports dev.trochoid.water.math to
            dev.trochoid.water.gl;
}
