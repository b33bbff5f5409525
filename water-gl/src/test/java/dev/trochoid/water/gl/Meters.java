package dev.trochoid.water.gl;

import static org.lwjgl.opengl.GL33C.*;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Measures what a piece of work takes. */
public final class Meters {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Meters() {}

    /** The bytes that this thread has ever allocated. */
    public static long allocatedBytes() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    public static int triangles(Runnable drawing) {
        int query = glGenQueries();
        glBeginQuery(GL_PRIMITIVES_GENERATED, query);
        drawing.run();
        glEndQuery(GL_PRIMITIVES_GENERATED);
        return glGetQueryObjecti(query, GL_QUERY_RESULT);
    }
}
