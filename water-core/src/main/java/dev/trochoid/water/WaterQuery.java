package dev.trochoid.water;

/** All that buoyancy asks of water. One surface implements it, and so does the look-up over several. */
public interface WaterQuery {
    /**
     * Answers the soundings from index {@code from} to {@code to - 1}, each for the place that it was last given. An
     * answer must not depend on the other soundings of the batch.
     */
    void sound(Sounding[] soundings, int from, int to);
}
