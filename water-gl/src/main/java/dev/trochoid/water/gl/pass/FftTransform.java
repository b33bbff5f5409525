package dev.trochoid.water.gl.pass;

/** A way to run the Fourier transforms on the GPU. */
interface FftTransform {
    /**
     * Fills the layers of a sea's first cascades at a time. Slopes also take a step of the foam.
     *
     * @param index the sea's place among those on the water
     * @param elapsed seconds since the foam's last step
     */
    void run(FftSea sea, int index, int cascades, double seconds, double elapsed, FftField dest);

    /** Averages the layers of this many seas into their smaller levels. */
    void makeMipmaps(int seas, FftField field);
}
