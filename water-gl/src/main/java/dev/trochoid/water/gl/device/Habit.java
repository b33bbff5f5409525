package dev.trochoid.water.gl.device;

import java.util.ArrayList;
import java.util.List;

/**
 * The host's state that one kind of frame needed the last time. Asking for all of it first lets a driver with a thread
 * of its own take the commands that follow without a stop: each question waits for every command before it.
 */
public final class Habit {
    final List<Setting> needed = new ArrayList<>();
}
