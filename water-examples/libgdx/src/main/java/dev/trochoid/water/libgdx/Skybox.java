package dev.trochoid.water.libgdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Cubemap;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;

/** The game's own sky: a painted cube map, drawn behind everything. */
final class Skybox implements Disposable {
    private static final int SIDE = 128;
    private static final Color HORIZON = new Color(0.82f, 0.88f, 0.94f, 1);
    private static final Color ZENITH = new Color(0.16f, 0.38f, 0.8f, 1);

    final Cubemap cubemap;

    private final ShaderProgram program = Shaders.compile("sky", "", "");
    private final Mesh screen = new Mesh(true, 3, 0, VertexAttribute.Position());

    Skybox(Vector3 towardSun) {
        Pixmap[] faces = new Pixmap[6];
        for (Cubemap.CubemapSide side : Cubemap.CubemapSide.values()) {
            faces[side.index] = paint(side, towardSun);
        }
        cubemap = new Cubemap(faces[0], faces[1], faces[2], faces[3], faces[4], faces[5]);
        cubemap.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        for (Pixmap face : faces) {
            face.dispose();
        }
        screen.setVertices(new float[] {-1, -1, 0, 3, -1, 0, -1, 3, 0});
    }

    private static Pixmap paint(Cubemap.CubemapSide side, Vector3 towardSun) {
        Pixmap face = new Pixmap(SIDE, SIDE, Pixmap.Format.RGBA8888);
        Vector3 across = new Vector3(side.direction).crs(side.up);
        Vector3 direction = new Vector3();
        Color colour = new Color();
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                direction
                        .set(side.direction)
                        .mulAdd(across, (2f * x + 1) / SIDE - 1)
                        .mulAdd(side.up, (2f * y + 1) / SIDE - 1)
                        .nor();
                colour.set(HORIZON).lerp(ZENITH, (float) Math.pow(Math.max(0, direction.y), 0.6));
                colour.lerp(Color.WHITE, (float) Math.exp(60 * (direction.dot(towardSun) - 1)));
                face.drawPixel(x, y, Color.rgba8888(colour));
            }
        }
        return face;
    }

    /** Fills the screen: call it first, with the depth test off. */
    void render(Camera camera) {
        cubemap.bind(0);
        program.bind();
        program.setUniformMatrix("u_screenToWorld", camera.invProjectionView);
        program.setUniformf("u_eye", camera.position);
        screen.render(program, GL20.GL_TRIANGLES);
    }

    @Override
    public void dispose() {
        cubemap.dispose();
        program.dispose();
        screen.dispose();
    }
}
