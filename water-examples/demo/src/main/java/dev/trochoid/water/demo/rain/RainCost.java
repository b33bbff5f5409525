package dev.trochoid.water.demo.rain;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.demo.draw.Framebuffer;
import dev.trochoid.water.demo.draw.Program;
import dev.trochoid.water.gl.uniform.RainBlock;
import dev.trochoid.water.gl.view.Shelter;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.weather.Rain;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3f;

/**
 * Measures what {@code waterRain} adds to a plain lit material that fills the screen, with GPU timers and no display.
 * The properties {@code width}, {@code height} and {@code turns} change the defaults of 1920, 1080 and 31.
 */
public final class RainCost {
    private static final int WIDTH = Integer.getInteger("width", 1920);
    private static final int HEIGHT = Integer.getInteger("height", 1080);
    private static final int TURNS = Math.max(1, Integer.getInteger("turns", 31));
    private static final int DRAWS = 8;

    /** A plane that fills the screen, so close that no effect has faded out. */
    private record Case(String name, Vector3f normal, double metresWide, Rain rain) {}

    private RainCost() {}

    public static void main(String[] args) {
        HeadlessContext context = HeadlessContext.open();
        Shelter shelter = new Shelter(32, 256);
        try (context;
                RainMaps maps = new RainMaps(shelter);
                Framebuffer target = Framebuffer.ofTexture(WIDTH, HEIGHT, GL_RGBA16F);
                Program plain = new Program("rain_cost");
                Program rainy = new Program("rain_cost", "#define RAIN\n")) {
            maps.drawIntoShelter();
            target.bind();
            glBindVertexArray(glGenVertexArrays());
            System.out.printf(
                    Locale.ROOT, "%s, %dx%d, medians of %d turns%n%n", context.describe(), WIDTH, HEIGHT, TURNS);
            System.out.println("| the whole screen is | without, ms | with, ms | added, ms |\n|---|---|---|---|");
            for (Case measured : cases()) {
                RainBlock block = new RainBlock().set(measured.rain, shelter, 0, 0, 0);
                for (Program program : List.of(plain, rainy)) {
                    maps.bind(program.use().set("face", measured.normal).set("metresWide", measured.metresWide), block);
                }
                report(measured.name, plain, rainy);
            }
        }
    }

    private static List<Case> cases() {
        Vector3f up = new Vector3f(0, 1, 0);
        return List.of(
                new Case("dry", up, 4, new Rain()),
                new Case("ground with beads", up, 4, downpour(0)),
                new Case("ground, half of it puddles", up, 4, downpour(0.5)),
                new Case("one puddle, with rings and wind ripples", up, 4, downpour(1)),
                new Case("ground 20 m wide, half of it puddles", up, 20, downpour(0.5)),
                new Case("a wall with drips", new Vector3f(0, 0, 1), 4, downpour(0.5)),
                new Case("a slope with beads and drips", new Vector3f(0.3f, 0.6f, 0.74f), 4, downpour(0.5)));
    }

    private static Rain downpour(double puddleLevel) {
        return new Rain().setIntensity(1).setWind(3, 40).update(100).setPuddleLevel(puddleLevel);
    }

    /** The two take turns, so that a change of clock speed falls on both. */
    private static void report(String name, Program plain, Program rainy) {
        double[] without = new double[TURNS];
        double[] with = new double[TURNS];
        milliseconds(plain);
        milliseconds(rainy);
        for (int turn = 0; turn < TURNS; turn++) {
            without[turn] = milliseconds(plain);
            with[turn] = milliseconds(rainy);
        }
        Arrays.sort(without);
        Arrays.sort(with);
        double base = without[TURNS / 2];
        System.out.printf(
                Locale.ROOT, "| %s | %.3f | %.3f | %.3f |%n", name, base, with[TURNS / 2], with[TURNS / 2] - base);
    }

    private static double milliseconds(Program program) {
        program.use();
        int query = glGenQueries();
        glBeginQuery(GL_TIME_ELAPSED, query);
        for (int i = 0; i < DRAWS; i++) {
            glDrawArrays(GL_TRIANGLES, 0, 3);
            // Or a tiling driver could drop a draw that the next one covers.
            glFlush();
        }
        glEndQuery(GL_TIME_ELAPSED);
        double nanoseconds = glGetQueryObjectui64(query, GL_QUERY_RESULT);
        glDeleteQueries(query);
        return nanoseconds / 1e6 / DRAWS;
    }
}
