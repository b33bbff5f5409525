package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.ARBParallelShaderCompile.GL_MAX_SHADER_COMPILER_THREADS_ARB;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.gl.program.Stage;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.uniform.UniformBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The host's GL context, borrowed. Everything else here and on the resources is called between {@link #begin} and
 * {@link #end}; whatever state that changes is put back by {@code end}, and nothing that the host left has an effect.
 */
public final class Device implements AutoCloseable {
    final Gl gl;
    final Settings settings;
    final Bindings bindings;
    final Pipeline pipeline;
    final Inputs inputs;
    final Hazards hazards;

    private final Capabilities capabilities;
    private final List<Resource> resources = new ArrayList<>();
    private final Programs programs;
    private final ContextMark mark;
    private final HostTarget host;
    private final Texture hostCubeMap;
    private Thread thread = Thread.currentThread();
    private boolean begun;
    private boolean closed;
    private boolean computeAllowed = true;
    private boolean computeAskedFor;

    private @Nullable Program program;
    private @Nullable Target target;
    private Raster raster = Raster.PLAIN;
    private boolean nearerIsGreater;
    private boolean mirrored;
    private boolean likeHost;

    Device(Gl gl) {
        this.gl = gl;
        if (!gl.hasContext()) {
            throw noContext();
        }
        capabilities = new Capabilities(gl);
        settings = new Settings(gl);
        hazards = new Hazards(gl);
        bindings = new Bindings(gl, capabilities, settings);
        pipeline = new Pipeline(gl, capabilities, settings);
        if (capabilities.has("ARB_parallel_shader_compile")) {
            // NVIDIA starts its compiler's threads only once their number has been set, if only to what it is.
            gl.maxShaderCompilerThreads(settings.integer(GL_MAX_SHADER_COMPILER_THREADS_ARB));
        }
        programs = new Programs(this);
        host = new HostTarget(this, settings);
        inputs = own(new Inputs(this));
        hostCubeMap = new Texture(this, TextureSpec.Shape.CUBE, Sampler.LINEAR);
        mark = own(new ContextMark(this));
        settings.giveBack();
    }

    /** Opens the calling thread's context, through the LWJGL binding that the host has started. */
    public static Device open() {
        return new Device(binding());
    }

    static Gl binding() {
        try {
            if (EsGl.isStarted()) {
                return new EsGl();
            }
        } catch (LinkageError noEsBinding) {
            return desktopBinding();
        }
        return desktopBinding();
    }

    private static Gl desktopBinding() {
        try {
            Gl desktop = new DesktopGl();
            if (desktop.hasContext()) {
                return desktop;
            }
        } catch (LinkageError e) {
            throw new IllegalStateException(
                    "LWJGL has no OpenGL binding running: add lwjgl-opengl or lwjgl-opengles 3.3.3 or newer with its"
                            + " natives, make a context current and call createCapabilities() first",
                    e);
        }
        throw noContext();
    }

    private static IllegalStateException noContext() {
        return new IllegalStateException("No OpenGL context is current on thread \""
                + Thread.currentThread().getName()
                + "\": call from the thread that renders, after it has made the context current and called"
                + " GL.createCapabilities() or GLES.createCapabilities()");
    }

    /** Borrows the context, until {@link #end}. */
    public void begin() {
        requireOpen();
        if (!gl.hasContext()) {
            throw noContext();
        }
        if (!enter()) {
            throw new IllegalStateException("The current OpenGL context is not the one that the renderer was created"
                    + " in: make that one current or, if it was lost, close the renderer and create a new one");
        }
        pipeline.feedbackRunning.set(false);
        pipeline.neutralise();
        program = null;
        drawIntoHost();
    }

    /** Saves now the state that the habit names. */
    public void saveAhead(Habit habit) {
        settings.saveAhead(habit);
    }

    /** Names in the habit the state that has been needed since {@link #begin}. */
    public void learn(Habit habit) {
        settings.learn(habit);
    }

    private boolean enter() {
        begun = mark.isInCurrentContext();
        if (begun) {
            thread = Thread.currentThread();
        } else {
            settings.giveBack();
        }
        return begun;
    }

    /** Gives the context back as it was found. */
    public void end() {
        hazards.settle();
        settings.giveBack();
        begun = false;
    }

    public Capabilities capabilities() {
        return capabilities;
    }

    public void allowCompute(boolean allowed) {
        computeAllowed = allowed;
        computeAskedFor = allowed;
    }

    /** Whether passes that have a compute path should take it. */
    public boolean usesCompute() {
        return computeAllowed && capabilities.compute();
    }

    /** Whether passes may take a compute path that needs atomics on images. Tiled mobile GPUs gain nothing by them. */
    public boolean usesAtomics() {
        return usesCompute() && !capabilities.es;
    }

    /** Whether to shade in a compute shader too. A software driver has no idle cores for that to reach. */
    public boolean shadesByCompute() {
        return usesAtomics() && !drawsOnCpu();
    }

    /** Whether to take the ways that suit a software driver. Asking for compute shaders has it treated as a GPU. */
    public boolean drawsOnCpu() {
        return capabilities.software && !computeAskedFor;
    }

    public HostTarget host() {
        return host;
    }

    /** A new texture, of undefined contents. */
    public Texture texture(TextureSpec spec) {
        requireBegun();
        return own(new Texture(this, spec));
    }

    /** The host's cube map, read without mip maps. Always the same object, which this call points at that name. */
    public Texture hostCubeMap(int name) {
        return hostCubeMap.pointAt("sky's cube map", name);
    }

    /** A stand-in for a flat texture of the host's, read without mip maps, for {@link #point} to name. */
    public Texture hostTexture(Sampler sampler) {
        return new Texture(this, TextureSpec.Shape.FLAT, sampler);
    }

    /** As {@link #hostTexture}, read through its mip maps. */
    public Texture hostTextureWithMipmaps(Sampler sampler) {
        return new Texture(this, TextureSpec.Shape.FLAT, sampler, true);
    }

    /** Points a {@link #hostTexture} at a name, which is refused as {@code what} if it is no texture. */
    public Texture point(Texture standIn, String what, int name) {
        return standIn.pointAt(what, name);
    }

    /** Gives a clock for the GPU's work. */
    public GpuTimer timer() {
        return own(new GpuTimer(this));
    }

    /** A new query, for use when it {@link #mayAskOcclusion}. */
    public Occlusion occlusion() {
        return own(new Occlusion(this));
    }

    /** ES cannot act on the answer, and GL runs one such query at a time, which may be the host's. */
    public boolean mayAskOcclusion() {
        return !capabilities.es
                && !settings.isQueryRunning(GL_SAMPLES_PASSED)
                && !settings.isQueryRunning(GL_ANY_SAMPLES_PASSED)
                && !(capabilities.conservativeQueries && settings.isQueryRunning(GL_ANY_SAMPLES_PASSED_CONSERVATIVE));
    }

    /** Ends {@link Occlusion#dropUnlessAnyPassed}. */
    public void dropNothing() {
        pipeline.condition.setAsHost();
    }

    /** A new target of level 0 of a flat texture. */
    public Target target(Texture texture) {
        return target(texture.image(0, 0));
    }

    /** A new target. Closing it leaves its textures open. */
    public Target target(Texture.Image... images) {
        requireBegun();
        for (Texture.Image image : images) {
            Format format = image.texture().spec().format();
            if (format.type == GL_FLOAT && !format.isDepth()) {
                capabilities.requireFloatTargets();
            }
        }
        return own(new Target(this, images));
    }

    /** A new, empty mesh, given the floats of each attribute. Locations count from 0, those of a vertex first. */
    public Mesh mesh(int[] vertexFloats, int[] instanceFloats) {
        requireBegun();
        return own(new Mesh(this, vertexFloats, instanceFloats));
    }

    /** A new program from whole sources. Errors in them show when it is used. */
    public Program program(String label, Map<Stage, String> sources) {
        requireBegun();
        return own(new Program(this, label, sources));
    }

    /** Offers a texture to every later draw whose program has a sampler of this name. Others read zeros. */
    public void bind(String sampler, Texture texture) {
        inputs.offer(sampler, texture);
    }

    /** Offers the block's present values to every later draw whose program has that block. */
    public void bind(UniformBlock block) {
        requireBegun();
        inputs.offer(block);
    }

    /** Chooses the program of later draws. A variant is compiled when first used; features it lacks are ignored. */
    public Program use(WaterProgram which, Set<Switch> features) {
        return use(programs.get(which, features));
    }

    /** Starts to compile a variant that will soon be used, so that a driver with threads can do several at once. */
    public void expect(WaterProgram which, Set<Switch> features) {
        programs.get(which, features);
    }

    /** As the other, for programs without features. It allocates. */
    public void expect(WaterProgram... all) {
        for (WaterProgram which : all) {
            expect(which, Set.of());
        }
    }

    /** Chooses a program without features. */
    public Program use(WaterProgram which) {
        return use(which, Set.of());
    }

    /** Chooses a program that {@link #program} made. */
    public Program use(Program chosen) {
        program = chosen.linked();
        return chosen;
    }

    /** Later draws cover this target, under GL's default conventions and {@link Raster#PLAIN}. */
    public void drawInto(Target offscreen) {
        target = offscreen;
        likeHost = false;
        raster = Raster.PLAIN;
    }

    /** As {@link #drawInto}, but depth and winding follow the host's conventions, so its camera serves as it is. */
    public void drawIntoLikeHost(Target offscreen) {
        drawInto(offscreen);
        likeHost = true;
    }

    /** Later draws go into the host's target and viewport, under its conventions and {@link Raster#PLAIN}. */
    public void drawIntoHost() {
        target = null;
        raster = Raster.PLAIN;
    }

    /** Says how the host's camera orders depths and winds triangles. */
    public void setHostCamera(boolean nearerStoresGreater, boolean mirrorImage) {
        nearerIsGreater = nearerStoresGreater;
        mirrored = mirrorImage;
    }

    /** Holds until the next choice of a target. */
    public void setRaster(Raster chosen) {
        raster = chosen;
    }

    /** Draws the one triangle of {@code fullscreen.vert}. */
    public void drawFullscreen() {
        drawTriangles(3, 1);
    }

    /** Draws without attributes. */
    public void drawTriangles(int vertices, int instances) {
        prepareDraw(mark.vertexArray);
        gl.drawArraysInstanced(GL_TRIANGLES, 0, vertices, instances);
    }

    /** Runs work groups of the compute program in use. Later work sees the images that it wrote. */
    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        prepareProgram().noteReads();
        hazards.startDispatch();
        gl.dispatchCompute(groupsX, groupsY, groupsZ);
    }

    /** Runs enough work groups, each {@code side} threads square, to cover a flat texture. */
    public void dispatchOver(Texture texture, int side) {
        dispatchOver(texture, side, side);
    }

    /** As the other, for work groups that are not square. */
    public void dispatchOver(Texture texture, int width, int height) {
        dispatch((texture.spec().width() + width - 1) / width, (texture.spec().height() + height - 1) / height, 1);
    }

    void prepareDraw(int vertexArray) {
        prepareProgram();
        prepareRaster();
        bindings.vertexArray.set(vertexArray);
    }

    private Program prepareProgram() {
        requireBegun();
        if (program == null) {
            throw new IllegalStateException("No program is chosen: call use() first");
        }
        program.bindInputs();
        return program;
    }

    void prepareRaster() {
        hazards.settle();
        if (target == null) {
            bindings.drawFramebuffer.setAsHost();
            pipeline.viewport.setAsHost();
            pipeline.depthRange.setAsHost();
            pipeline.clipControl.setAsHost();
            pipeline.srgb.setAsHost();
            pipeline.apply(raster, 1, nearerIsGreater, mirrored);
        } else {
            bindings.drawFramebuffer.set(target.name);
            pipeline.viewport.set(0, 0, target.width, target.height);
            if (likeHost) {
                pipeline.depthRange.setAsHost();
                pipeline.clipControl.setAsHost();
            } else {
                pipeline.depthRange.set(0, 1);
                pipeline.clipControl.set(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
            }
            pipeline.srgb.set(true);
            pipeline.apply(raster, target.colours, likeHost && nearerIsGreater, likeHost && mirrored);
        }
    }

    /** Throws if the device is closed. */
    public void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The renderer is closed: create a new one");
        }
    }

    private void requireBegun() {
        if (!begun) {
            throw new IllegalStateException("The device has not begun: call begin() first");
        }
    }

    <T extends Resource> T own(T resource) {
        resources.add(resource);
        return resource;
    }

    void release(Resource resource) {
        if (!closed) {
            requireBegun();
            resources.remove(resource);
            resource.delete();
            settings.doubtAll();
        }
    }

    /**
     * Deletes every resource. If the context is gone they went with it, and nothing is deleted: the names may be the
     * host's by now.
     */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        if (begun || (gl.hasContext() && enter())) {
            end();
            resources.forEach(Resource::delete);
        } else if (thread != Thread.currentThread() && thread.isAlive()) {
            throw new IllegalStateException(
                    "The renderer's context is not current on this thread: close it on thread \"" + thread.getName()
                            + "\", which rendered last");
        }
        closed = true;
        resources.clear();
    }
}
