package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** What passes keep for one water or one view: an object of each class, made when it is first asked for. */
final class States implements State {
    private final Map<Class<?>, State> byClass = new LinkedHashMap<>();
    private final Device device;

    States(Device device) {
        this.device = device;
    }

    <T extends State> T get(Class<T> kind, Function<Device, T> factory) {
        State state = byClass.get(kind);
        if (state == null) {
            state = factory.apply(device);
            byClass.put(kind, state);
        }
        return kind.cast(state);
    }

    @Override
    public void close() {
        byClass.values().forEach(State::close);
        byClass.clear();
    }
}
