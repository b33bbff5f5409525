package dev.trochoid.water.gl.api;

import dev.trochoid.water.gl.uniform.UniformBlock;
import dev.trochoid.water.spectrum.SeaOrigin;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Matrix4fc;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * All the numbers that an object's public getters give.
 *
 * @param unsound the getters that gave NaN, or an infinity that they do not document
 */
record Readings(List<Double> numbers, List<String> unsound) {
    /** Deep water has no depth, flat water no wavelength, dry land no height of water, and a replay no start. */
    private static final String MAY_BE_INFINITE =
            ".*\\.(depth|fetch|\\w*[wW]avelength)|Water(s|Sample)\\.height|FoamClock\\.elapsed";

    private static final ClassValue<List<Method>> GETTERS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return PublicApi.CALLS.stream()
                    .filter(call ->
                            call instanceof Method && call.getDeclaringClass().isAssignableFrom(type))
                    .map(Method.class::cast)
                    .filter(call -> call.getParameterCount() == 0 && !Modifier.isStatic(call.getModifiers()))
                    .filter(call -> call.getReturnType().getName().matches("double|float|org\\.joml\\..*"))
                    .toList();
        }
    };

    static Readings of(@Nullable Object object) throws IllegalAccessException {
        Readings readings = new Readings(new ArrayList<>(), new ArrayList<>());
        if (object instanceof UniformBlock block) {
            FloatBuffer floats = block.bytes().asFloatBuffer();
            if (!IntStream.range(0, floats.limit()).allMatch(i -> Float.isFinite(floats.get(i)))) {
                readings.unsound.add("bytes");
            }
        }
        for (Method getter : object == null ? List.<Method>of() : GETTERS.get(object.getClass())) {
            try {
                Object value = getter.invoke(object);
                numbers(value).forEach(readings.numbers::add);
                if (!isSound(getter, value)) {
                    readings.unsound.add(getter.getName());
                }
            } catch (InvocationTargetException e) {
                // The getter is judged when its own turn comes.
                readings.numbers.add(-1.0);
            }
        }
        return readings;
    }

    /** Whether it only carries answers, and so holds NaN after a query at no real place. */
    static boolean isAnswer(Class<?> type) {
        return type.getSimpleName().matches("\\w+Sample|Sounding|Harmonic|Rgb")
                || SeaOrigin.class.isAssignableFrom(type);
    }

    static boolean isSound(Executable call, @Nullable Object value) {
        return numbers(value).allMatch(number -> Double.isFinite(number) || mayBe(call, number));
    }

    private static boolean mayBe(Executable call, double number) {
        String name = call.getDeclaringClass().getSimpleName() + "." + call.getName();
        return !Double.isNaN(number) && name.matches(MAY_BE_INFINITE);
    }

    private static DoubleStream numbers(@Nullable Object value) {
        if (value instanceof Number number) {
            return DoubleStream.of(number.doubleValue());
        } else if (value instanceof Vector3fc vector) {
            return DoubleStream.of(vector.x(), vector.y(), vector.z());
        } else if (value instanceof Vector3dc vector) {
            return DoubleStream.of(vector.x(), vector.y(), vector.z());
        } else if (value instanceof Quaterniondc turn) {
            return DoubleStream.of(turn.x(), turn.y(), turn.z(), turn.w());
        } else if (value instanceof Matrix4fc matrix) {
            return IntStream.range(0, 16).mapToDouble(i -> matrix.get(i / 4, i % 4));
        } else if (value instanceof Matrix4dc matrix) {
            return DoubleStream.of(matrix.get(new double[16]));
        }
        return DoubleStream.empty();
    }
}
