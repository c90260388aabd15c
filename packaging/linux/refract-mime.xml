<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-refract">
    <comment>Refract level or pack</comment>
    <comment xml:lang="de">Refract-Level oder -Paket</comment>
    <comment xml:lang="es">Nivel o paquete de Refract</comment>
    <comment xml:lang="ja">Refractのステージまたはパック</comment>
    <comment xml:lang="ru">Уровень или набор Refract</comment>
    <comment xml:lang="zh_CN">Refract 关卡或关卡包</comment>
    <sub-class-of type="text/plain"/>
    <icon name="game.refract.Refract"/>
    <glob pattern="*.refract"/>
  </mime-type>
</mime-info>
