package dev.trochoid.water.headless;

import static org.lwjgl.egl.EGL15.*;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * A GL context with no display, current on the thread that opened it, with LWJGL's capabilities made. Several may be
 * open at once, but not desktop and ES together: LWJGL loads one binding at a time.
 */
public final class HeadlessContext implements AutoCloseable {
    private static final int GL_RENDERER = 0x1F01;
    private static final int GL_VERSION = 0x1F02;

    private final Api api;
    private final long display;
    private final long context;
    private final GlCalls gl;
    private long surface = EGL_NO_SURFACE;
    private boolean closed;

    private HeadlessContext(Api api, boolean debug) {
        this.api = api;
        display = EglDisplay.acquire(api == Api.ES);
        bindApi();
        context = switch (api) {
            case CORE -> {
                // NVIDIA gives exactly the version that is asked for, and compute shaders need 4.3.
                long newer = create(debug, EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 3);
                yield newer != EGL_NO_CONTEXT
                        ? newer
                        : create(debug, EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3);
            }
            case COMPATIBILITY -> create(debug);
            case ES -> create(debug, EGL_CONTEXT_MAJOR_VERSION, 3);
        };
        if (context == EGL_NO_CONTEXT) {
            IllegalStateException failure = failure("create a " + api + " context");
            EglDisplay.release();
            throw failure;
        }
        api.binding().load();
        makeCurrent();
        gl = calls(GlCalls.class);
    }

    private long create(boolean debug, int... version) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int[] rest = {EGL_CONTEXT_OPENGL_DEBUG, debug ? EGL_TRUE : EGL_FALSE, EGL_NONE};
            long attributes = MemoryUtil.memAddress(
                    stack.mallocInt(8).put(version).put(rest).flip());
            // No config (EGL_KHR_no_config_context), so that any default framebuffer can be attached later.
            return JNI.callPPPPP(display, 0L, 0L, attributes, EGL.getCapabilities().eglCreateContext);
        }
    }

    /** Opens a desktop core context. */
    public static HeadlessContext open() {
        return open(Api.CORE);
    }

    /** Opens a context of the given kind. */
    public static HeadlessContext open(Api api) {
        return new HeadlessContext(api, false);
    }

    /** Opens a context in which the driver reports all that it can through {@code KHR_debug}. */
    public static HeadlessContext openForDebugging(Api api) {
        return new HeadlessContext(api, true);
    }

    /** The kind of this context. */
    public Api api() {
        return api;
    }

    /** Common GL functions, for code that runs on desktop and ES alike. */
    public GlCalls gl() {
        return gl;
    }

    /**
     * Implements an interface whose methods have the names and parameters of LWJGL's static ones, with this context's
     * binding. The calls go through reflection: they suit set-up and tests, not inner loops.
     */
    public <T> T calls(Class<T> functions) {
        Map<Method, Method> targets = new ConcurrentHashMap<>();
        return functions.cast(
                Proxy.newProxyInstance(functions.getClassLoader(), new Class<?>[] {functions}, (self, method, args) -> {
                    try {
                        return targets.computeIfAbsent(method, this::lookUp).invoke(null, args);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }

    private Method lookUp(Method method) {
        try {
            return api.binding().functions().getMethod(method.getName(), method.getParameterTypes());
        } catch (NoSuchMethodException e) {
            throw new UnsupportedOperationException(api + " has no " + method.getName(), e);
        }
    }

    /** The driver's renderer and version strings. */
    public String describe() {
        return gl.glGetString(GL_RENDERER) + ", " + gl.glGetString(GL_VERSION);
    }

    /** Gives the context a default framebuffer (number 0) of 8-bit colour, as a window would. */
    public void attachDefaultFramebuffer(int width, int height, int depthBits, int samples) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.callocPointer(1);
            int[] wanted = {
                EGL_SURFACE_TYPE,
                EGL_PBUFFER_BIT,
                EGL_RENDERABLE_TYPE,
                api == Api.ES ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT,
                EGL_RED_SIZE,
                8,
                EGL_ALPHA_SIZE,
                8,
                EGL_DEPTH_SIZE,
                depthBits,
                EGL_SAMPLES,
                samples,
                EGL_NONE
            };
            if (!eglChooseConfig(display, wanted, config, new int[1]) || config.get(0) == 0) {
                throw failure("find a config with " + depthBits + " depth bits and " + samples + " samples");
            }
            destroySurface();
            surface = eglCreatePbufferSurface(
                    display, config.get(0), new int[] {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE});
        }
        makeCurrent();
    }

    /** Makes this the calling thread's context. */
    public void makeCurrent() {
        bindApi();
        if (!eglMakeCurrent(display, surface, surface, context)) {
            throw failure("make the context current");
        }
        api.binding().createCapabilities();
    }

    /** Leaves the calling thread with no context, and LWJGL unaware of that. */
    public void release() {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }

    private void bindApi() {
        eglBindAPI(api == Api.ES ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    }

    private void destroySurface() {
        if (surface != EGL_NO_SURFACE) {
            eglDestroySurface(display, surface);
        }
    }

    private static IllegalStateException failure(String what) {
        return new IllegalStateException("EGL could not " + what + ": error 0x" + Integer.toHexString(eglGetError()));
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        if (eglGetCurrentContext() == context) {
            release();
            api.binding().clearCapabilities();
        }
        destroySurface();
        eglDestroyContext(display, context);
        if (EglDisplay.release()) {
            api.binding().clearCapabilities();
            api.binding().unload();
        }
    }
}
