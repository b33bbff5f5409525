package dev.trochoid.water.demo.rain;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.demo.draw.Program;
import dev.trochoid.water.gl.material.RainTexture;
import dev.trochoid.water.gl.uniform.RainBlock;
import dev.trochoid.water.gl.view.Shelter;
import java.nio.ByteBuffer;

/** All that a host on plain GL keeps for the rain: four textures, the shelter's depth map and a uniform buffer. */
final class RainMaps implements AutoCloseable {
    /** Units below this one are left to the material. */
    private static final int FIRST_UNIT = 3;

    private static final RainTexture[] PATTERNS = RainTexture.values();

    private final int[] patterns = new int[PATTERNS.length];
    private final int shelterMap = glGenTextures();
    private final int framebuffer = glGenFramebuffers();
    private final int uniforms = glGenBuffers();
    private final int texels;

    RainMaps(Shelter shelter) {
        glGenTextures(patterns);
        for (int i = 0; i < PATTERNS.length; i++) {
            int side = PATTERNS[i].side();
            glBindTexture(GL_TEXTURE_2D, patterns[i]);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, PATTERNS[i].texels());
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
            glGenerateMipmap(GL_TEXTURE_2D);
        }
        texels = shelter.texels();
        glBindTexture(GL_TEXTURE_2D, shelterMap);
        glTexImage2D(
                GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, texels, texels, 0, GL_DEPTH_COMPONENT, GL_FLOAT, (ByteBuffer)
                        null);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shelterMap, 0);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }

    /** Binds the shelter's map as the target, cleared. */
    void drawIntoShelter() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, texels, texels);
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    int shelterMap() {
        return shelterMap;
    }

    /** Gives the program in use the block, on binding 0 where every block starts, and the textures. */
    void bind(Program program, RainBlock block) {
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms);
        glBufferData(GL_UNIFORM_BUFFER, block.bytes(), GL_STREAM_DRAW);
        for (int i = 0; i < PATTERNS.length; i++) {
            program.setTexture(PATTERNS[i].sampler(), FIRST_UNIT + i, patterns[i]);
        }
        program.setTexture("waterShelterMap", FIRST_UNIT + PATTERNS.length, shelterMap);
    }

    @Override
    public void close() {
        glDeleteTextures(patterns);
        glDeleteTextures(shelterMap);
        glDeleteFramebuffers(framebuffer);
        glDeleteBuffers(uniforms);
    }
}
