package dev.trochoid.water.ode4j;

import dev.trochoid.water.Water;
import dev.trochoid.water.spectrum.SeaState;
import java.util.Locale;

/** Drops a 1,000 kg crate on a 5,000 kg barge every five seconds, and prints the mass of water that it displaces. */
public final class CargoServer {
    private static final int TICKS_A_SECOND = 60;
    private static final int TICKS_A_CRATE = 5 * TICKS_A_SECOND;

    private CargoServer() {}

    public static void main(String[] arguments) {
        Water water = Water.of(SeaState.beaufort(3).asGerstner(32));
        try (Harbour harbour = new Harbour(water)) {
            Harbour.Box barge = harbour.addBox(10, 1.2, 5, 5000);
            barge.body().setPosition(0, 0.5, 0);
            for (int crates = 1; crates <= 5; crates++) {
                harbour.addBox(1, 1, 1, 1000)
                        .body()
                        .setPosition(barge.body().getPosition().reAdd(1.5 * (crates - 3), 1.5, 0));
                double volume = 0;
                for (int tick = 0; tick < TICKS_A_CRATE; tick++) {
                    harbour.tick(1.0 / TICKS_A_SECOND);
                    volume += barge.forces().submergedVolume() / TICKS_A_CRATE;
                }
                System.out.printf(
                        Locale.ROOT,
                        "%2.0f s: %,d kg afloat displace %,.0f kg on average%n",
                        harbour.seconds(),
                        5000 + 1000 * crates,
                        volume * water.density());
            }
        }
    }
}
