package dev.trochoid.water.gl.device;

/** GL objects that a device owns. Close one between the device's begin and end, or leave that to the device. */
public abstract class Resource implements AutoCloseable {
    final Device device;
    final Gl gl;
    private boolean closed;

    Resource(Device device) {
        this.device = device;
        gl = device.gl;
    }

    abstract void delete();

    final boolean isClosed() {
        return closed;
    }

    @Override
    public final void close() {
        if (!closed) {
            closed = true;
            device.release(this);
        }
    }
}
