package dev.trochoid.water.headless;

import static org.lwjgl.egl.EGL15.*;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** The process's one EGL display: the first GPU that answers, or else Mesa's surfaceless platform. */
final class EglDisplay {
    private static final int PLATFORM_DEVICE = 0x313F;
    private static final int PLATFORM_SURFACELESS = 0x31DD;

    private static long display;
    private static int users;
    private static boolean es;

    private EglDisplay() {}

    static synchronized long acquire(boolean forEs) {
        if (users == 0) {
            display = find();
            es = forEs;
        } else if (es != forEs) {
            throw new IllegalStateException("Desktop and ES contexts cannot be open together: close the others first");
        }
        users++;
        return display;
    }

    /** Returns whether that was the last user. NVIDIA's EGL crashes the JVM at exit unless it is terminated. */
    static synchronized boolean release() {
        users--;
        if (users == 0) {
            eglTerminate(display);
            eglReleaseThread();
        }
        return users == 0;
    }

    private static long find() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = stack.callocPointer(16);
            IntBuffer count = stack.callocInt(1);
            long queryDevices = function("eglQueryDevicesEXT");
            if (queryDevices != 0) {
                JNI.callPPI(devices.remaining(), devices.address(), MemoryUtil.memAddress(count), queryDevices);
            }
            for (int i = 0; i < count.get(0); i++) {
                long found = isSoftware(devices.get(i)) ? 0 : initialise(PLATFORM_DEVICE, devices.get(i));
                if (found != 0) {
                    return found;
                }
            }
        }
        long found = initialise(PLATFORM_SURFACELESS, 0);
        if (found == 0) {
            throw new IllegalStateException("EGL has no display that works without a screen:"
                    + " install a GPU driver or Mesa (on Debian, libegl-mesa0 and libgl1-mesa-dri)");
        }
        return found;
    }

    private static boolean isSoftware(long device) {
        long extensions = JNI.callPP(device, EGL_EXTENSIONS, function("eglQueryDeviceStringEXT"));
        return extensions != 0 && MemoryUtil.memASCII(extensions).contains("EGL_MESA_device_software");
    }

    private static long initialise(int platform, long device) {
        // By address, because LWJGL's wrapper refuses the null device that the surfaceless platform takes.
        long found = JNI.callPPP(platform, device, 0L, function("eglGetPlatformDisplayEXT"));
        return found != 0 && eglInitialize(found, new int[1], new int[1]) ? found : 0;
    }

    private static long function(String name) {
        return EGL.getFunctionProvider().getFunctionAddress(name);
    }
}
