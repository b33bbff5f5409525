jdk:
  - openjdk17
before_install:
  - sdk install maven 3.9.9
install:
  - mvn --batch-mode -Prelease -Dquick -Dmaven.test.skip -pl water-gl -am install
