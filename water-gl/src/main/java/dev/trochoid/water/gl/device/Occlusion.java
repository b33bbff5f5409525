package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL45C.*;

/** Asks the GPU whether a draw passes the depth test anywhere. Desktop GL only. */
public final class Occlusion extends Resource {
    private final int[] name = new int[1];
    private final long[] answer = new long[1];

    Occlusion(Device device) {
        super(device);
        gl.genQueries(name);
    }

    /** Draws over the viewport with the program and raster in use. */
    public void drawFullscreen() {
        gl.beginQuery(GL_ANY_SAMPLES_PASSED, name[0]);
        try {
            device.drawFullscreen();
        } finally {
            gl.endQuery(GL_ANY_SAMPLES_PASSED);
        }
    }

    public boolean isAnswered() {
        return result(GL_QUERY_RESULT_AVAILABLE);
    }

    /** Waits for the GPU, unless it {@link #isAnswered}. */
    public boolean anyPassed() {
        return result(GL_QUERY_RESULT);
    }

    private boolean result(int which) {
        device.bindings.queryBuffer.set(0);
        gl.getQueryObjectui64v(name[0], which, answer);
        return answer[0] != 0;
    }

    /** The GPU drops the draws, dispatches, clears and blits up to {@link Device#dropNothing} if none passed. */
    public void dropUnlessAnyPassed() {
        device.pipeline.condition.set(name[0]);
    }

    @Override
    void delete() {
        gl.deleteQueries(name);
    }
}
