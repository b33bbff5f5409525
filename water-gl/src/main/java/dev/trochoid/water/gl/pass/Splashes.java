package dev.trochoid.water.gl.pass;

/** The latest splashes, oldest first. */
final class Splashes {
    static final int KEPT = 1024;

    private final Splash[] ring = new Splash[KEPT];
    private int next;
    private int count;

    /** Its stance gives the time and the place. */
    static final class Splash {
        final Stance stance = new Stance();
        double radius;
        double depth;
        boolean white;
    }

    Splashes() {
        for (int i = 0; i < KEPT; i++) {
            ring[i] = new Splash();
        }
    }

    /** One to fill in, in place of the oldest if there is no room. */
    Splash add() {
        next = (next + 1) % KEPT;
        count = Math.min(KEPT, count + 1);
        return get(count - 1);
    }

    void forgetAfter(double seconds) {
        while (count > 0 && get(count - 1).stance.seconds > seconds) {
            next = (next + KEPT - 1) % KEPT;
            count--;
        }
    }

    int count() {
        return count;
    }

    Splash get(int index) {
        return ring[(next + KEPT - count + index) % KEPT];
    }
}
