package dev.trochoid.water.gl.uniform;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class BlockLayoutTest {
    private final BlockLayout.Builder builder = BlockLayout.named("WaterTest");

    @Test
    void valuesLieEndToEnd() {
        Member direction = builder.vec3("waterDirection");
        Member power = builder.scalar("waterPower");
        Member rows = builder.vec4Array("waterRows", 2);
        Member matrix = builder.mat4("waterMatrix");
        UniformBlock block = new UniformBlock(builder.build()) {};
        block.put(direction, 1, 2, 3);
        block.put(power, 4);
        block.putElement(rows, 1, 5, 6, 7, 8);
        block.put(matrix, new Matrix4f().translation(9, 10, 11));

        float[] all = new float[28];
        assertEquals(112, block.bytes().remaining());
        block.bytes().asFloatBuffer().get(all);
        assertArrayEquals(
                new float[] {1, 2, 3, 4, 0, 0, 0, 0, 5, 6, 7, 8, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 9, 10, 11, 1},
                all);
        assertArrayEquals(new float[] {0, 0, 0, 0, 5, 6, 7, 8}, block.get(rows, new float[8]));
        assertThrows(IllegalArgumentException.class, () -> block.put(power, 1, 2));
        assertThrows(IndexOutOfBoundsException.class, () -> block.putElement(rows, 2, 0, 0, 0, 0));
    }

    @Test
    void aNameThatIsNoIdentifierIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> builder.scalar("a; float b"));
        assertThrows(IllegalArgumentException.class, () -> BlockLayout.named(""));
    }

    @Test
    void implicitPaddingIsRefused() {
        builder.scalar("waterOdd");
        assertThrows(IllegalArgumentException.class, () -> builder.vec2("waterPair"));
        assertThrows(IllegalArgumentException.class, () -> builder.vec3("waterTriple"));
        assertThrows(IllegalArgumentException.class, builder::build);
    }

    @Test
    void aBlockThatSomeDriverWouldNotTakeIsRefused() {
        builder.vec4Array("waterRows", 1024);
        builder.vec4("waterOneMore");
        assertThrows(IllegalArgumentException.class, builder::build);
    }
}
