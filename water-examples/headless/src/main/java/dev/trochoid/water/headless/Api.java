package dev.trochoid.water.headless;

import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL46;
import org.lwjgl.opengles.GLES;
import org.lwjgl.opengles.GLES32;
import org.lwjgl.system.Configuration;

/** The kinds of context. Each touches only its own LWJGL binding, so the other's jar may be absent. */
public enum Api {
    /** Desktop OpenGL, core profile, 3.3 or newer. */
    CORE,
    /** Desktop OpenGL with the fixed-function state, in the newest version that the driver has. */
    COMPATIBILITY,
    /** OpenGL ES 3.0 or newer. */
    ES;

    Binding binding() {
        return this == ES ? EsBinding.INSTANCE : DesktopBinding.INSTANCE;
    }

    /** One of LWJGL's two bindings, of which only one can be loaded at a time. */
    interface Binding {
        void load();

        void unload();

        void createCapabilities();

        void clearCapabilities();

        Class<?> functions();
    }

    private static final class DesktopBinding implements Binding {
        static final Binding INSTANCE = new DesktopBinding();

        @Override
        public void load() {
            Configuration.OPENGL_EXPLICIT_INIT.set(true);
            if (GL.getFunctionProvider() == null) {
                GL.create(name -> EGL.getFunctionProvider().getFunctionAddress(name));
            }
        }

        @Override
        public void unload() {
            GL.destroy();
        }

        @Override
        public void createCapabilities() {
            GL.createCapabilities();
        }

        @Override
        public void clearCapabilities() {
            GL.setCapabilities(null);
        }

        @Override
        public Class<?> functions() {
            return GL46.class;
        }
    }

    private static final class EsBinding implements Binding {
        static final Binding INSTANCE = new EsBinding();

        @Override
        public void load() {
            Configuration.OPENGLES_EXPLICIT_INIT.set(true);
            if (GLES.getFunctionProvider() == null) {
                GLES.create(name -> EGL.getFunctionProvider().getFunctionAddress(name));
            }
        }

        @Override
        public void unload() {
            GLES.destroy();
        }

        @Override
        public void createCapabilities() {
            GLES.createCapabilities();
        }

        @Override
        public void clearCapabilities() {
            GLES.setCapabilities(null);
        }

        @Override
        public Class<?> functions() {
            return GLES32.class;
        }
    }
}
