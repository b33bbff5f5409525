package dev.trochoid.water.libgdx;

import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.trochoid.water.gl.uniform.Member;
import dev.trochoid.water.gl.uniform.UniformBlock;
import java.util.List;

/** Sets the library's blocks on a program whose chunks are in the {@code PLAIN} style. */
final class GdxUniforms {
    private float[] values = new float[0];

    /** The program must be bound. */
    void set(ShaderProgram program, UniformBlock block) {
        List<Member> members = block.layout().members();
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            if (values.length < member.floats()) {
                values = new float[member.floats()];
            }
            // The compiler drops what a shader does not read, and GL ignores the location -1.
            int location = program.fetchUniformLocation(member.name(), false);
            block.get(member, values);
            switch (member.type()) {
                case FLOAT -> program.setUniform1fv(location, values, 0, member.floats());
                case VEC2 -> program.setUniform2fv(location, values, 0, member.floats());
                case VEC3 -> program.setUniform3fv(location, values, 0, member.floats());
                case VEC4 -> program.setUniform4fv(location, values, 0, member.floats());
                case MAT4 -> program.setUniformMatrix4fv(location, values, 0, member.floats());
            }
        }
    }
}
