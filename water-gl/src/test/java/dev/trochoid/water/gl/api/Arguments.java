package dev.trochoid.water.gl.api;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Seeded arguments of any type: numbers ordinary and absurd, and the library's own objects as earlier calls made them. */
final class Arguments {
    private static final double[] EDGES = {0, -0.0, 1, -1, 0.5, 2, 90, 360, 1e-3, 1e-6, 1e3, 1e6, -1e6};
    private static final double[] ABSURD = {
        Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, 1e-30, 1e30, -1e30, 1e300
    };
    private static final int[] ABSURD_INTS = {-1, Integer.MIN_VALUE, Integer.MAX_VALUE, 1 << 30};
    private static final int[] LENGTHS = {0, 1, 3, 4, 4, 6, 9, 16, 16, 32};
    private static final int KEPT_OF_A_CLASS = 6;

    private final Random random;
    private final Map<Class<?>, List<Object>> made = new LinkedHashMap<>();
    private boolean hostile;
    private boolean absurd;
    private int length;

    Arguments(Random random) {
        this.random = random;
    }

    /** Most calls get only plausible values, or few objects would ever be made. */
    void startCall() {
        hostile = random.nextInt(3) == 0;
        absurd = false;
        length = LENGTHS[random.nextInt(LENGTHS.length)];
    }

    /** Whether this call was given a number that no game would mean. */
    boolean wasAbsurd() {
        return absurd;
    }

    void keep(Object result) {
        List<Object> kept = made.computeIfAbsent(result.getClass(), unused -> new ArrayList<>());
        if (kept.stream().noneMatch(other -> other == result)) {
            if (kept.size() == KEPT_OF_A_CLASS) {
                kept.remove(random.nextInt(KEPT_OF_A_CLASS));
            }
            kept.add(result);
        }
    }

    void drop(Object spoilt) {
        made.values().forEach(kept -> kept.removeIf(other -> other == spoilt));
    }

    /** Null if nothing of the type has been made yet. */
    @Nullable
    Object next(Type generic) {
        if (generic instanceof ParameterizedType collection) {
            Object[] items = many(collection.getActualTypeArguments()[0], 1 + random.nextInt(4));
            if (items == null) {
                return null;
            }
            return collection.getRawType() == Set.class ? new HashSet<>(List.of(items)) : List.of(items);
        }
        if (!(generic instanceof Class<?> type)) {
            return null;
        }
        if (type.isArray()) {
            return array(type.getComponentType());
        }
        if (type.isEnum()) {
            return type.getEnumConstants()[random.nextInt(type.getEnumConstants().length)];
        }
        Object plain = plain(type.getSimpleName());
        return plain != null ? plain : earlier(type);
    }

    private @Nullable Object earlier(Class<?> type) {
        List<Object> fitting = made.entrySet().stream()
                .filter(entry -> type.isAssignableFrom(entry.getKey()))
                .flatMap(entry -> entry.getValue().stream())
                .toList();
        return fitting.isEmpty() ? null : fitting.get(random.nextInt(fitting.size()));
    }

    private Object @Nullable [] many(Type type, int count) {
        Object[] items = IntStream.range(0, count).mapToObj(i -> next(type)).toArray();
        return Arrays.asList(items).contains(null) ? null : items;
    }

    private @Nullable Object array(Class<?> type) {
        int count = hostile && random.nextInt(4) == 0 ? random.nextInt(20) : length;
        Object[] items = many(type, type.getName().contains(".wave.") ? count % 4 : count);
        if (items == null) {
            return null;
        }
        // Tables often have to rise.
        if (type == double.class && random.nextBoolean()) {
            Arrays.sort(items);
        }
        Object array = Array.newInstance(type, items.length);
        IntStream.range(0, items.length).forEach(i -> Array.set(array, i, items[i]));
        return array;
    }

    private @Nullable Object plain(String type) {
        return switch (type) {
            case "boolean" -> random.nextBoolean();
            case "byte" -> (byte) random.nextInt();
            case "int" -> whole();
            case "long" -> random.nextLong();
            case "float" -> (float) number();
            case "double" -> number();
            case "String" ->
                List.of("", "waves.glsl", "LOW", "../x", "\u00e9\n#").get(random.nextInt(5));
            case "Vector2f", "Vector2fc" -> new Vector2f().set(number(), number());
            case "Vector2d", "Vector2dc" -> new Vector2d(number(), number());
            case "Vector3f", "Vector3fc" -> new Vector3f().set(vector());
            case "Vector3d", "Vector3dc" -> vector();
            case "Quaterniond", "Quaterniondc" -> turn();
            case "Matrix3f", "Matrix3fc" -> new Matrix3f().set(turn());
            case "Matrix4f", "Matrix4fc" -> new Matrix4f().set(matrix());
            case "Matrix4d", "Matrix4dc" -> matrix();
            case "ByteBuffer" -> buffer();
            case "FloatBuffer" -> buffer().asFloatBuffer();
            case "IntBuffer" -> buffer().asIntBuffer();
            case "ShortBuffer" -> buffer().asShortBuffer();
            case "DoubleBinaryOperator" -> constant(number());
            default -> null;
        };
    }

    private static DoubleBinaryOperator constant(double value) {
        return (x, z) -> value;
    }

    private ByteBuffer buffer() {
        return ByteBuffer.allocate(hostile ? 8 : 1 << 16);
    }

    private int whole() {
        if (hostile && random.nextInt(3) == 0) {
            return ABSURD_INTS[random.nextInt(ABSURD_INTS.length)];
        }
        return new int[] {0, 1, 2, 3, 4, length, 24}[random.nextInt(7)];
    }

    private double number() {
        if (hostile && random.nextInt(4) == 0) {
            absurd = true;
            return ABSURD[random.nextInt(ABSURD.length)];
        }
        if (hostile || random.nextInt(8) == 0) {
            return EDGES[random.nextInt(EDGES.length)];
        }
        return random.nextBoolean() ? random.nextDouble() : Math.pow(100, random.nextDouble());
    }

    private Vector3d vector() {
        return new Vector3d(number(), random.nextBoolean() ? number() : -number(), number());
    }

    private Quaterniond turn() {
        return hostile
                ? new Quaterniond(number(), number(), number(), number())
                : new Quaterniond().rotateXYZ(number(), number(), number());
    }

    private Matrix4d matrix() {
        Matrix4d matrix = random.nextBoolean()
                ? new Matrix4d()
                        .rotateXYZ(random.nextDouble(), random.nextDouble(), 0)
                        .translate(vector())
                : new Matrix4d().perspective(0.3 + random.nextDouble(), 1.5, 0.1, 1000);
        return hostile ? matrix.set(random.nextInt(4), random.nextInt(4), number()) : matrix;
    }
}
