package dev.trochoid.water.libgdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Cubemap;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.trochoid.water.harbour.Hour;
import dev.trochoid.water.harbour.Shot;
import java.util.EnumMap;
import java.util.Map;

/** What fills the whole screen: the game's own sky, or a picture of motion vectors. The depth test must be off. */
final class Backdrop implements Disposable {
    private final Map<Hour, Cubemap> skies = new EnumMap<>(Hour.class);
    private final ShaderProgram sky = Shaders.compile("screen.vert", "", "sky.frag", "");
    private final ShaderProgram motion = Shaders.compile("screen.vert", "", "motion.frag", "");
    private final Mesh screen =
            new Mesh(true, 3, 0, VertexAttribute.Position()).setVertices(new float[] {-1, -1, 0, 3, -1, 0, -1, 3, 0});

    Cubemap sky(Hour hour) {
        return skies.computeIfAbsent(hour, Backdrop::paint);
    }

    private static Cubemap paint(Hour hour) {
        Pixmap[] faces = new Pixmap[6];
        for (int i = 0; i < faces.length; i++) {
            faces[i] = new Pixmap(Hour.SKY_SIDE, Hour.SKY_SIDE, Pixmap.Format.RGBA8888);
            faces[i].setPixels(hour.skyFace(i, 1));
        }
        Cubemap cubemap = new Cubemap(faces[0], faces[1], faces[2], faces[3], faces[4], faces[5]);
        cubemap.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        for (Pixmap face : faces) {
            face.dispose();
        }
        return cubemap;
    }

    void renderSky(Camera camera, Hour hour) {
        sky(hour).bind(0);
        sky.bind();
        sky.setUniformMatrix("u_screenToWorld", camera.invProjectionView);
        sky.setUniformf("u_eye", camera.position);
        screen.render(sky, GL20.GL_TRIANGLES);
    }

    void renderMotion(Texture vectors) {
        vectors.bind(0);
        motion.bind();
        motion.setUniformf("u_gain", Shot.MOTION_GAIN);
        screen.render(motion, GL20.GL_TRIANGLES);
    }

    @Override
    public void dispose() {
        skies.values().forEach(Cubemap::dispose);
        sky.dispose();
        motion.dispose();
        screen.dispose();
    }
}
