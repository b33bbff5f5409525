<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.trochoid</groupId>
    <artifactId>trochoid</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>water-examples</artifactId>
  <description>The demo, the benchmarks and the engine examples, each with dependencies of its own.</description>
  <packaging>pom</packaging>

  <modules>
    <module>headless</module>
    <module>demo</module>
  </modules>

  <properties>
    <jme.version>3.8.1-stable</jme.version>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <test.forks>1</test.forks>
    <runnable.jar>${project.build.directory}/${project.artifactId}.jar</runnable.jar>
  </properties>

  <!-- An example that names the shade plugin and a main.class becomes one runnable jar, which *IT classes test. -->
  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.0</version>
          <executions>
            <execution>
              <goals>
                <goal>shade</goal>
              </goals>
              <configuration>
                <outputFile>${runnable.jar}</outputFile>
                <createDependencyReducedPom>false</createDependencyReducedPom>
                <filters>
                  <filter>
                    <artifact>*:*</artifact>
                    <excludes>
                      <exclude>**/module-info.class</exclude>
                      <exclude>META-INF/MANIFEST.MF</exclude>
                      <exclude>META-INF/INDEX.LIST</exclude>
                      <exclude>META-INF/**/*.sha1</exclude>
                    </excludes>
                  </filter>
                </filters>
                <transformers>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                    <mainClass>${main.class}</mainClass>
                    <manifestEntries>
                      <Multi-Release>true</Multi-Release>
                      <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                    </manifestEntries>
                  </transformer>
                </transformers>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <executions>
            <execution>
              <id>packaged-jar</id>
              <phase>integration-test</phase>
              <goals>
                <goal>test</goal>
              </goals>
              <configuration>
                <includes>
                  <include>**/*IT.java</include>
                </includes>
                <systemPropertyVariables>
                  <runnable.jar>${runnable.jar}</runnable.jar>
                </systemPropertyVariables>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>all-examples</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>benchmarks</module>
        <module>peer</module>
        <module>harbour</module>
        <module>libgdx</module>
        <module>jme3</module>
        <module>ode4j</module>
        <module>engine-checks</module>
        <module>timing</module>
        <module>manual</module>
      </modules>
    </profile>
    <!-- Naming it switches the profile above off, so that mvn -Pdemo builds only what the demo needs. -->
    <profile>
      <id>demo</id>
    </profile>
  </profiles>
</project>
