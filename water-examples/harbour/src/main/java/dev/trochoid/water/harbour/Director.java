package dev.trochoid.water.harbour;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Runs a game as its options ask: for a player, for screenshots, or against the clock. */
public final class Director {
    /** The time of every screenshot, in seconds. */
    public static final double SCREENSHOT_TIME = 10;

    /** Seconds from frame to frame when no one plays. */
    public static final double STEP = 1 / 60.0;

    /** Pixels at the bottom of the window that the {@link #caption} takes. */
    public static final int CAPTION_HEIGHT = 22;

    /** Motion vectors need a frame before, and an engine may name its textures only in its first. */
    private static final int FRAMES_BEFORE_SCREENSHOT = 1;

    /** What the director needs of a game. */
    public interface Game {
        /** Moves the camera to a shot. */
        void cutTo(Shot shot);

        /** Sets the lights and the sky, and turns the extras on and off. */
        void apply(Take take);

        /** The GPU and the size of the window. */
        String describe();

        /** Waits until the GPU has drawn the frame. */
        void finish();

        /** Writes the frame as PNG. */
        void save(Path file);

        void quit();
    }

    private final Harbour harbour = new Harbour();
    private final Deque<Take> waiting;
    private final boolean timing;
    private Stopwatch stopwatch = new Stopwatch();
    private Take take;
    private boolean cut = true;
    private boolean changed = true;
    private boolean headed;
    private int frame;
    private double seconds;

    public Director(Options options) {
        waiting = new ArrayDeque<>(options.takes());
        timing = options.has("--timing");
        take = waiting.remove();
    }

    public Harbour harbour() {
        return harbour;
    }

    /** A line for the game's interface. */
    public String caption() {
        return "1-6 shots   "
                + Arrays.stream(Extra.values())
                        .map(extra -> extra.key() + (take.has(extra) ? " " : " no ") + Options.name(extra))
                        .collect(Collectors.joining("   "));
    }

    /** Takes a key that the caption names, in either case, and ignores any other. */
    public void press(char key) {
        List<Shot> shots = List.of(Shot.values());
        if (key >= '1' && key < '1' + shots.size()) {
            take = new Take(shots.get(key - '1'), take.without(), take.screenshot());
            cut = true;
            changed = true;
        }
        for (Extra extra : Extra.values()) {
            if (extra.key() == Character.toUpperCase(key)) {
                take = take.toggled(extra);
                changed = true;
            }
        }
    }

    /** Call first in each frame, with the seconds since the last. Returns what to draw. */
    public Take startFrame(Game game, double elapsed) {
        if (changed) {
            harbour.show(take);
            game.apply(take);
        }
        if (cut) {
            game.cutTo(take.shot());
            seconds = SCREENSHOT_TIME - (FRAMES_BEFORE_SCREENSHOT + 1) * STEP;
        }
        cut = false;
        changed = false;
        boolean wet = !timing || stopwatch.isWet();
        if (timing) {
            game.finish();
            stopwatch.start();
        }
        if (wet) {
            seconds += timing || take.screenshot() != null ? STEP : elapsed;
            harbour.update(seconds);
        }
        return wet ? take : take.toggled(Extra.WATER);
    }

    /** Call when the frame is drawn, before it is shown. */
    public void endFrame(Game game) {
        Path screenshot = take.screenshot();
        if (timing) {
            game.finish();
            if (stopwatch.stop()) {
                report(game);
                next(game);
            }
        } else if (screenshot != null && frame++ == FRAMES_BEFORE_SCREENSHOT) {
            game.save(screenshot);
            next(game);
        }
    }

    private void report(Game game) {
        if (!headed) {
            System.out.println(game.describe() + ". Medians in ms, each frame drawn to its end.\n");
            System.out.println("| Shot       |     Frame |   Without |     Water |\n|---|---|---|---|");
            headed = true;
        }
        double wet = stopwatch.wetMilliseconds();
        double dry = stopwatch.dryMilliseconds();
        System.out.printf(
                Locale.ROOT, "| %-10s | %9.3f | %9.3f | %9.3f |%n", Options.name(take.shot()), wet, dry, wet - dry);
    }

    private void next(Game game) {
        stopwatch = new Stopwatch();
        if (waiting.isEmpty()) {
            game.quit();
        } else {
            take = waiting.remove();
            cut = true;
            changed = true;
            frame = 0;
        }
    }
}
