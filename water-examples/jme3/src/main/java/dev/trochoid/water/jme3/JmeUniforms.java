package dev.trochoid.water.jme3;

import com.jme3.material.MatParamOverride;
import com.jme3.material.MaterialDef;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.scene.Spatial;
import com.jme3.shader.VarType;
import com.jme3.texture.image.ColorSpace;
import dev.trochoid.water.gl.uniform.Member;
import dev.trochoid.water.gl.uniform.UniformBlock;
import java.util.ArrayList;
import java.util.List;

/** The library's blocks as parameters of a material definition, with one value for all that is below a spatial. */
final class JmeUniforms {
    private record Uniform(UniformBlock block, Member member, MatParamOverride override) {}

    private final MaterialDef definition;
    private final Spatial root;
    private final List<Uniform> uniforms = new ArrayList<>();
    private final float[] floats = new float[16];

    JmeUniforms(MaterialDef definition, Spatial root, UniformBlock... blocks) {
        this.definition = definition;
        this.root = root;
        for (UniformBlock block : blocks) {
            for (Member member : block.layout().members()) {
                MatParamOverride override =
                        switch (member.type()) {
                            case FLOAT -> share(VarType.Float, member.name(), 0f);
                            case VEC2 -> share(VarType.Vector2, member.name(), new Vector2f());
                            case VEC3 -> share(VarType.Vector3, member.name(), new Vector3f());
                            case VEC4 -> share(VarType.Vector4, member.name(), new Vector4f());
                            case MAT4 -> share(VarType.Matrix4, member.name(), new Matrix4f());
                        };
                uniforms.add(new Uniform(block, member, override));
            }
        }
    }

    /** Adds one more parameter. */
    MatParamOverride share(VarType type, String name, Object value) {
        if (type.isTextureType()) {
            definition.addMaterialParamTexture(type, name, ColorSpace.Linear, null);
        } else {
            definition.addMaterialParam(type, name, null);
        }
        MatParamOverride override = new MatParamOverride(type, name, value);
        root.addMatParamOverride(override);
        return override;
    }

    /** Copies what the blocks hold now. */
    void update() {
        for (Uniform uniform : uniforms) {
            float[] values = uniform.block.get(uniform.member, floats);
            Object value = uniform.override.getValue();
            switch (uniform.member.type()) {
                case FLOAT -> uniform.override.setValue(values[0]);
                case VEC2 -> ((Vector2f) value).set(values[0], values[1]);
                case VEC3 -> ((Vector3f) value).set(values[0], values[1], values[2]);
                case VEC4 -> ((Vector4f) value).set(values[0], values[1], values[2], values[3]);
                case MAT4 -> ((Matrix4f) value).set(values, false);
            }
        }
    }
}
