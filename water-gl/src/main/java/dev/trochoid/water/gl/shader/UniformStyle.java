package dev.trochoid.water.gl.shader;

import dev.trochoid.water.gl.program.Declarations;
import dev.trochoid.water.gl.uniform.BlockLayout;

/** How the sources declare the members of their blocks. The GLSL that reads them is the same in every style. */
public enum UniformStyle {
    /** As std140 uniform blocks. */
    BLOCKS,
    /** As plain uniforms under the members' own names, as libGDX's {@code ShaderProgram} sets them. */
    PLAIN,
    /** As plain uniforms named {@code m_} and the member's name, as a jMonkeyEngine {@code Material} sets them. */
    MATERIAL_PARAMETERS;

    String declare(BlockLayout layout) {
        return switch (this) {
            case BLOCKS -> Declarations.block(layout);
            case PLAIN -> Declarations.plain(layout);
            case MATERIAL_PARAMETERS -> Declarations.materialParameters(layout);
        };
    }
}
