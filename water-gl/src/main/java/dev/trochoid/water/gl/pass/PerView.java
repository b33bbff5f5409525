package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.view.WaterView;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One state for each view that is still in use, up to a limit: a host that makes a new view for each frame must not fill
 * the GPU before Java collects the old ones.
 */
class PerView<T extends State> implements State {
    private record Entry<T>(WeakReference<WaterView> view, T state) {}

    private final int most;
    /** The one used last is last. */
    private final List<Entry<T>> entries = new ArrayList<>();

    PerView(int most) {
        this.most = most;
    }

    @Nullable
    T find(WaterView view) {
        Entry<T> found = take(view);
        if (found == null) {
            return null;
        }
        entries.add(found);
        return found.state;
    }

    /** Closes what the view had before. */
    T put(WaterView view, T state) {
        Entry<T> before = take(view);
        if (before != null) {
            before.state.close();
        } else if (entries.size() == most) {
            entries.remove(0).state.close();
        }
        entries.add(new Entry<>(new WeakReference<>(view), state));
        return state;
    }

    /** Also closes the states of views that are gone. */
    private @Nullable Entry<T> take(WaterView view) {
        Entry<T> found = null;
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i).view.refersTo(view)) {
                found = entries.remove(i);
            } else if (entries.get(i).view.refersTo(null)) {
                entries.remove(i).state.close();
            }
        }
        return found;
    }

    @Override
    public void close() {
        entries.forEach(entry -> entry.state.close());
    }
}
